#pragma once

#include <QStringList>

namespace fairteams {

/// The words of a value, without their case and stray marks: "sales" for "Sales.".
QString valueWords(const QString& text);

/// Equal for texts that are one value: the same words, however they are joined, as in "Food bank" and "Foodbank". So
/// are "F" and "girl".
QString valueKey(const QString& text);

/// Those of the values that are none of the `known`, in their order.
QStringList valuesNotIn(QStringList values, const QStringList& known);

} // namespace fairteams
