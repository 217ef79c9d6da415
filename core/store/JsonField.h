#pragma once

#include "core/model/Rating.h"

#include <QDate>
#include <QJsonValue>
#include <QStringList>

#include <QJsonObject>
#include <optional>

namespace fairteams {

/// A value in a JSON document that is read strictly. The first fault is noted with its place, and from then on the
/// values read are harmless but meaningless, so a reader checks once, at the end. A missing or null value reads as
/// empty, false or the fallback given.
class JsonField
{
public:
    /// `fault` outlives this field and all that come from it.
    JsonField(QJsonValue value, std::optional<QString>* fault, QString place = {});

    JsonField operator[](const QString& key) const;
    bool isMissing() const { return m_value.isUndefined() || m_value.isNull(); }
    bool has(const QString& key) const { return !JsonField(m_value[key], m_fault).isMissing(); }
    /// For a migration, which hands on what it does not change.
    QJsonObject object() const;

    /// Notes a fault if the value is missing.
    const JsonField& required() const;
    /// Notes a fault unless this is an object with none but these keys.
    void allowKeys(const QStringList& allowed) const;
    void fail(const QString& reason) const;

    QStringList keys() const;
    std::vector<JsonField> items(int most) const;
    /// Always so many, also after a fault.
    std::vector<JsonField> exactly(int number) const;
    QString text() const;
    QStringList texts(int most) const;
    bool flag() const;
    /// Without a fallback the value is required.
    int integer(int least, int most, std::optional<int> fallback = {}) const;
    std::vector<int> integers(int least, int most, int mostItems) const;
    std::optional<Rating> rating(qint64 most) const;
    QDate date() const;
    /// The position of the word among `words`.
    std::optional<int> choice(const QStringList& words) const;

private:
    QJsonArray list(int most) const;

    QJsonValue m_value;
    std::optional<QString>* m_fault;
    QString m_place;
};

} // namespace fairteams
