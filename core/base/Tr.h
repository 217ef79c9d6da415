#pragma once

#include <QCoreApplication>

namespace fairteams {

/// The translation context of code outside a QObject: Tr::tr("A whole sentence.").
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(fairteams::Tr)
};

} // namespace fairteams
