#pragma once

#include "ui/widgets/Look.h"

#include <QComboBox>
#include <QLabel>

namespace fairteams {

template <typename Control>
Control* sheetControl(Control* control, const char* objectName, const QString& accessibleName)
{
    control->setObjectName(QLatin1String(objectName));
    control->setAccessibleName(accessibleName);
    return control;
}

template <typename Button>
Button* sheetButton(const char* objectName, const QString& label)
{
    return sheetControl(new Button(label), objectName, QString(label).remove(u'&').remove(u'…'));
}

/// A list whose entries, however long, never widen the form.
inline QComboBox* sheetChoice(const char* objectName, const QString& accessibleName)
{
    QComboBox* box = sheetControl(new QComboBox, objectName, accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    return box;
}

inline QLabel* sheetFormHeading(const QString& text)
{
    QLabel* heading = plainLabel(text);
    heading->setFont(scaledFont(heading->font(), 1.1, QFont::Bold));
    return heading;
}

} // namespace fairteams
