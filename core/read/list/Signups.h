#pragma once

#include "core/read/list/ListMarkers.h"
#include "core/read/list/TypedList.h"

namespace fairteams {

/// One person's part of a line, with what the text around it says of them.
struct Signup {
    int line = 0;
    QString text;
    QString tag = {};
    bool absent = false;
    QString email = {};
    QString heading = {}; ///< The one that they stand under, as it is written.
    QString details = {}; ///< What our own text has in brackets after their name.
    QString note = {};    ///< A remark that followed their name.
};

/// Sorts the lines into people and lines that are left out.
std::vector<Signup> collectSignups(const std::vector<MarkedLine>& lines, std::vector<LeftOutLine>& leftOut);

} // namespace fairteams
