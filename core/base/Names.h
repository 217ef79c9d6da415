#pragma once

#include <QStringList>
#include <functional>

namespace fairteams {

/// Text as it is stored: accents composed, invisible characters gone, single spaces, trimmed. Joiners that a script
/// or an emoji needs stay.
QString tidied(const QString& text);

/// A key under which names match whatever their case, accents and spacing.
QString looseKey(const QString& text);

/// The key that puts names in A-Z order, the same on every platform, with "Player 2" before "Player 10".
QString sortKey(const QString& name);

/// How many letters must be added, dropped, changed or swapped with a neighbour; `most + 1` where that is more.
int typingDistance(QStringView a, QStringView b, int most);

/// `wanted` if it is free, and else the first of "wanted (2)", "wanted (3)" and so on that is.
QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);
/// The same among these names, whatever their case.
QString freeName(const QString& wanted, const QStringList& taken);

/// The first free name that `numbered` makes of a number from `first` on.
QString freeNumberedName(const std::function<QString(int)>& numbered, int first,
                         const std::function<bool(const QString&)>& isTaken);

/// The parts that are not empty, with dots between them.
QString dotted(QStringList parts);

/// With spaces at which no line ends, so that a name in a list stays together.
QStringList unbroken(QStringList texts);

/// "Ava, Ben and Cy". Past `most` names the rest are counted.
QString joinNames(const QStringList& names, int most = 12);

} // namespace fairteams
