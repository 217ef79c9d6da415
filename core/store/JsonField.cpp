#include "core/store/JsonField.h"

#include "core/base/Tr.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <limits>

namespace fairteams {

namespace {

bool isIntegerWithin(const QJsonValue& value, int least, int most)
{
    const qint64 number = value.toInteger(qint64{least} - 1);
    return number >= least && number <= most;
}

QString integerReason(int least, int most)
{
    return Tr::tr("It must be a whole number from %1 to %2.").arg(least).arg(most);
}

} // namespace

JsonField::JsonField(QJsonValue value, std::optional<QString>* fault, QString place)
    : m_value(std::move(value))
    , m_fault(fault)
    , m_place(std::move(place))
{
}

JsonField JsonField::operator[](const QString& key) const
{
    return {m_value[key], m_fault, m_place.isEmpty() ? key : m_place + u'.' + key};
}

const JsonField& JsonField::required() const
{
    if (isMissing())
        fail(Tr::tr("It is missing."));
    return *this;
}

void JsonField::allowKeys(const QStringList& allowed) const
{
    for (const QString& key : keys()) {
        if (!allowed.contains(key))
            (*this)[key.left(40)].fail(Tr::tr("There is no such field."));
    }
}

void JsonField::fail(const QString& reason) const
{
    if (!*m_fault)
        *m_fault = Tr::tr("The fault is at “%1”. %2").arg(m_place, reason);
}

QStringList JsonField::keys() const
{
    return object().keys();
}

QJsonObject JsonField::object() const
{
    if (!isMissing() && !m_value.isObject())
        fail(Tr::tr("It must be a set of named fields."));
    return m_value.toObject();
}

std::vector<JsonField> JsonField::items(int most) const
{
    const QJsonArray values = list(most);
    std::vector<JsonField> fields;
    fields.reserve(values.size());
    for (int at = 0; at < count(values); ++at)
        fields.emplace_back(values[at], m_fault, m_place + u'[' + QString::number(at) + u']');
    return fields;
}

std::vector<JsonField> JsonField::exactly(int number) const
{
    std::vector<JsonField> fields = items(std::numeric_limits<int>::max());
    if (count(fields) != number)
        fail(Tr::tr("There must be %Ln item(s) here.", nullptr, number));
    fields.resize(number, *this);
    return fields;
}

QString JsonField::text() const
{
    if (!isMissing() && !m_value.isString())
        fail(Tr::tr("It must be text."));
    return m_value.toString();
}

QStringList JsonField::texts(int most) const
{
    QStringList result;
    for (const JsonField& item : items(most))
        result += item.text();
    return result;
}

bool JsonField::flag() const
{
    if (!isMissing() && !m_value.isBool())
        fail(Tr::tr("It must be true or false."));
    return m_value.toBool();
}

int JsonField::integer(int least, int most, std::optional<int> fallback) const
{
    if (isIntegerWithin(m_value, least, most))
        return m_value.toInt();
    if (!isMissing() || !fallback)
        fail(integerReason(least, most));
    return fallback.value_or(least);
}

std::vector<int> JsonField::integers(int least, int most, int mostItems) const
{
    const QJsonArray values = list(mostItems);
    std::vector<int> numbers;
    numbers.reserve(values.size());
    for (const auto& value : values) {
        if (!isIntegerWithin(value, least, most)) {
            items(mostItems)[numbers.size()].fail(integerReason(least, most));
            break;
        }
        numbers.push_back(value.toInt());
    }
    return numbers;
}

std::optional<Rating> JsonField::rating(qint64 most) const
{
    if (const double value = m_value.toDouble(-1); value >= 0 && value <= static_cast<double>(most))
        return Rating{qRound64(value * Rating::scale)};
    if (!isMissing())
        fail(Tr::tr("It must be a number from 0 to %1.").arg(most));
    return std::nullopt;
}

QDate JsonField::date() const
{
    const QDate day = QDate::fromString(m_value.toString(), Qt::ISODate);
    if (!isMissing() && !day.isValid())
        fail(Tr::tr("It must be a date such as 2026-09-14."));
    return day;
}

std::optional<int> JsonField::choice(const QStringList& words) const
{
    if (const qsizetype at = words.indexOf(m_value.toString()); at >= 0)
        return static_cast<int>(at);
    if (!isMissing())
        fail(Tr::tr("It must be one of: %1.").arg(words.join(u", ")));
    return std::nullopt;
}

QJsonArray JsonField::list(int most) const
{
    if (!isMissing() && !m_value.isArray())
        fail(Tr::tr("It must be a list."));
    if (m_value.toArray().size() > most)
        fail(Tr::tr("It has more than the limit of %L1 entries.").arg(most));
    return *m_fault ? QJsonArray() : m_value.toArray();
}

} // namespace fairteams
