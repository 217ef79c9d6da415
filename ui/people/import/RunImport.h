#pragma once

#include "core/edit/people/ApplyImport.h"
#include "core/read/TextShape.h"
#include "core/view/Audience.h"
#include "ui/document/Document.h"
#include "ui/widgets/Surroundings.h"

namespace fairteams {

/// What becomes of these people, whom an update does not list. None if the user cancels.
std::optional<Missing> askAboutMissing(QWidget* parent, const Surroundings& surroundings, const QStringList& names);

/// Reads a file for the window. A plain list goes straight in while the class is empty, with any bad ratings left
/// unread for the editor to show; everything else gets the preview. The result is a problem where the file is refused
/// and empty where the user cancels. Hand the outcome to applyImport.
Result<std::optional<ImportOutcome>> runImport(QWidget* parent, const Surroundings& surroundings,
                                               const QByteArray& bytes, const QString& sourceName,
                                               const Document& document);

/// The same for pasted or dropped text.
Result<std::optional<ImportOutcome>> runTextImport(QWidget* parent, const Surroundings& surroundings,
                                                   const QString& text, const Document& document);

} // namespace fairteams
