#pragma once

#include "core/model/Class.h"
#include "core/store/Codec.h"

namespace fairteams {

// How the class file writes values that are no set of fields.

Codec<QString> textCodec();
Codec<bool> flagCodec();
Codec<QDate> dateCodec();
Codec<QTime> timeCodec();
Codec<Rating> ratingUpTo(qint64 most);
Codec<QByteArray> logoCodec();
Codec<People> peopleCodec();
Codec<QMap<ColumnId, QString>> cellsCodec();
Codec<QMap<PersonId, QString>> rolesCodec();
Codec<LeaguePoints> pointsCodec();
Codec<GameScore> scoreCodec();

/// JSON's numbers have too few digits for 64 bits.
template <typename Bits>
Codec<Bits> hexOf()
{
    return {[](const Bits& bits) { return QString::number(static_cast<quint64>(bits), 16); },
            [](const JsonField& json) { return Bits{json.text().toULongLong(nullptr, 16)}; }};
}

} // namespace fairteams
