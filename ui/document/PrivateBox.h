#pragma once

#include <QWidget>

namespace fairteams {

class Document;

/// Holds a control that tells of ratings or rules by merely being there. It is gone while they are hidden.
class PrivateBox : public QWidget
{
public:
    PrivateBox(const Document* document, QWidget* content);
};

} // namespace fairteams
