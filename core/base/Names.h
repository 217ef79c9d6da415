#pragma once

#include <QStringList>

namespace fairteams {

/// Text as it is stored: accents composed, invisible characters gone, single spaces, trimmed. Joiners that a script
/// or an emoji needs stay.
QString tidied(const QString& text);

/// A key under which names match whatever their case, accents and spacing.
QString looseKey(const QString& text);

/// The key that puts names in A-Z order, the same on every platform, with "Player 2" before "Player 10".
QString sortKey(const QString& name);

/// The parts that are not empty, with dots between them.
QString dotted(QStringList parts);

/// "Ava, Ben and Cy". Past `most` names the rest are counted.
QString joinNames(const QStringList& names, int most = 12);

} // namespace fairteams
