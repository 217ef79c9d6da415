#pragma once

#include <QCoreApplication>

namespace fairteams {

/// The translation context of code outside a QObject: Tr::tr("A whole sentence.").
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(fairteams::Tr)
};

/// Texts with a number are written as "%n score(s)", and get their forms from a catalogue, in English too. Every
/// program calls this once, before it installs any other language.
void installEnglishPlurals();

} // namespace fairteams
