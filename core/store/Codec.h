#pragma once

#include "core/model/ChoiceWords.h"
#include "core/store/JsonField.h"
#include <QJsonArray>
#include <QJsonObject>
#include <functional>
#include <limits>
#include <memory>

namespace fairteams {

// The parts from which ClassFields.cpp describes the class file once, for writing, reading and refusing alike.

/// How a value is written, and read back. A reader notes its faults in the field.
template <typename T>
struct Codec {
    std::function<QJsonValue(const T&)> write;
    std::function<T(const JsonField&)> read;
};

enum class Presence {
    IfSet,    ///< It is left out while it has its default value.
    Always,   ///< It is always written, so that it outlasts a change of the default. A file may lack it.
    Required, ///< A file without it is damaged.
};

template <typename Owner>
struct Field {
    QString key;
    Presence presence;
    /// An undefined value leaves the field out.
    std::function<QJsonValue(const Owner&)> write;
    std::function<void(const JsonField&, Owner&)> read;
};

/// The field for a member or, given a function, for what that reaches in the owner.
template <typename Owner, typename T, typename Reach>
Field<Owner> fieldAt(const char* key, Reach reach, const Codec<T>& codec, Presence presence = Presence::IfSet)
{
    const auto write = [=, usual = Owner{}](const Owner& owner) {
        const T& value = std::invoke(reach, owner);
        const bool isLeftOut = presence == Presence::IfSet && value == std::invoke(reach, usual);
        return isLeftOut ? QJsonValue(QJsonValue::Undefined) : codec.write(value);
    };
    const auto read = [=](const JsonField& json, Owner& owner) { std::invoke(reach, owner) = codec.read(json); };
    return {QString::fromLatin1(key), presence, write, read};
}

template <typename Owner, typename T>
Field<Owner> field(const char* key, T Owner::*member, const Codec<T>& codec, Presence presence = Presence::IfSet)
{
    return fieldAt<Owner>(key, member, codec, presence);
}

/// For a member of a member, which the file has beside the owner's own.
template <typename Owner, typename Part, typename T>
Field<Owner> field(const char* key, Part Owner::*part, T Part::*member, const Codec<T>& codec,
                   Presence presence = Presence::IfSet)
{
    return fieldAt<Owner>(
        key, [=](auto& owner) -> auto& { return (owner.*part).*member; }, codec, presence);
}

/// Its fields are read in this order. Any other key is a fault.
template <typename Owner>
Codec<Owner> objectOf(const std::vector<Field<Owner>>& fields)
{
    QStringList keys;
    for (const Field<Owner>& each : fields)
        keys += each.key;
    // Both halves need the fields. Copies would double with each level of nesting.
    const auto shared = std::make_shared<const std::vector<Field<Owner>>>(fields);
    const auto write = [=](const Owner& owner) {
        QJsonObject json;
        for (const Field<Owner>& each : *shared) {
            if (const QJsonValue value = each.write(owner); !value.isUndefined())
                json.insert(each.key, value);
        }
        return json;
    };
    const auto read = [=](const JsonField& json) {
        json.allowKeys(keys);
        Owner owner{};
        for (const Field<Owner>& each : *shared) {
            if (json.has(each.key))
                each.read(json[each.key], owner);
            else if (each.presence == Presence::Required)
                json[each.key].required();
        }
        return owner;
    };
    return {write, read};
}

/// For lists that only the size of the file limits.
constexpr int anyNumber = std::numeric_limits<int>::max();

template <typename Items, typename T>
Codec<Items> collectionOf(const Codec<T>& item, int most = anyNumber)
{
    const auto write = [=](const Items& items) {
        QJsonArray list;
        for (const T& each : items)
            list.append(item.write(each));
        return list;
    };
    const auto read = [=](const JsonField& list) {
        Items items;
        for (const JsonField& each : list.items(most))
            items.insert(items.end(), item.read(each));
        return items;
    };
    return {write, read};
}

template <typename T>
Codec<std::vector<T>> listOf(const Codec<T>& item, int most = anyNumber)
{
    return collectionOf<std::vector<T>>(item, most);
}

template <typename T>
Codec<std::optional<T>> optionalOf(const Codec<T>& codec)
{
    return {[=](const std::optional<T>& value) { return value ? codec.write(*value) : QJsonValue(); }, codec.read};
}

template <typename Enum>
Codec<Enum> wordOf()
{
    const QStringList words = choiceWords<Enum>();
    return {[=](const Enum& value) { return words[static_cast<int>(value)]; },
            [=](const JsonField& json) { return static_cast<Enum>(json.required().choice(words).value_or(0)); }};
}

constexpr int mostIds = 2'000'000'000;

template <typename Id>
Codec<Id> idOf()
{
    return {[](const Id& id) { return static_cast<int>(id); },
            [](const JsonField& json) { return Id{json.integer(1, mostIds - 1)}; }};
}

inline Codec<int> numberFrom(int least, int most)
{
    return {[](const int& value) { return value; }, [=](const JsonField& json) { return json.integer(least, most); }};
}

/// What counts from 0 in the program counts from 1 in the file.
inline Codec<int> positionUpTo(int most)
{
    return {[](const int& value) { return value + 1; },
            [=](const JsonField& json) { return json.integer(1, most) - 1; }};
}

} // namespace fairteams
