#include "core/read/table/SkipNotes.h"

#include "core/base/Tr.h"

namespace fairteams {

namespace {

QString runNote(Skip skip, int first, int last)
{
    if (skip == Skip::Hidden)
        return Tr::tr("Rows %1 to %2 are skipped. The sheet hides them, or filters them out.").arg(first).arg(last);
    if (skip == Skip::AboveHeader)
        return Tr::tr("Rows %1 to %2 are skipped. They stand above the header.").arg(first).arg(last);
    return Tr::tr("Rows %1 to %2 are skipped. They belong to another table.").arg(first).arg(last);
}

} // namespace

QString skipReason(const Worksheet& sheet, RowVerdict verdict)
{
    switch (verdict.skip) {
    case Skip::None:
        return {};
    case Skip::AboveHeader:
        return Tr::tr("It stands above the header.");
    case Skip::Header:
        return Tr::tr("It is the header.");
    case Skip::Title:
        return Tr::tr("It looks like a title.");
    case Skip::RepeatedHeader:
        return Tr::tr("It repeats the header.");
    case Skip::OtherTable:
        return Tr::tr("It belongs to another table.");
    case Skip::NoName:
        return Tr::tr("It has no name.");
    case Skip::Total:
        return Tr::tr("It looks like a total.");
    case Skip::Placeholder:
        return Tr::tr("It is a placeholder.");
    case Skip::Hidden:
        return Tr::tr("The sheet hides it, or filters it out.");
    case Skip::ErrorCell:
        return Tr::tr("Its name is a spreadsheet’s error.");
    case Skip::Uncalculated:
        return Tr::tr("Its name is a formula that was never calculated. Open the file in a spreadsheet and save it.");
    case Skip::LinkedBlank:
        return Tr::tr("Its name is 0, as that of a formula which points at a blank cell.");
    case Skip::MergedName:
        return Tr::tr("Its name is merged with the row above.");
    case Skip::Cancelled:
        return Tr::tr("The sign-up was cancelled.");
    case Skip::Repeat:
        return Tr::tr("It is merged with row %1, which has the same name and email.")
            .arg(sheet.rows[verdict.sameAs].number);
    case Skip::Unticked:
        return Tr::tr("You left it out.");
    case Skip::LongName:
        return Tr::tr("This name is longer than the limit of 200 characters. Shorten it.");
    case Skip::ExtraCells:
        return Tr::tr("This row has more cells than the header. Put a name or number that holds a comma in quotes.");
    }
    return {};
}

QStringList skipNotes(const Worksheet& sheet, const TableLayout& layout, const std::vector<RowVerdict>& verdicts)
{
    constexpr int shownName = 60;
    QStringList notes;
    for (int at = 0; at < count(verdicts); ++at) {
        const Skip skip = verdicts[at].skip;
        if (skip == Skip::None || skip == Skip::Header || skip == Skip::Unticked)
            continue;
        const SheetRow& row = sheet.rows[at];
        const bool around = skip == Skip::AboveHeader || skip == Skip::OtherTable || skip == Skip::Hidden;
        if (around) {
            while (at + 1 < count(verdicts) && verdicts[at + 1].skip == skip)
                ++at;
        }
        const QString number = QString::number(row.number);
        const QString name = nameInRow(sheet, layout, row).left(shownName);
        const QString reason = skipReason(sheet, verdicts[at]);
        if (&row != &sheet.rows[at])
            notes += runNote(skip, row.number, sheet.rows[at].number);
        else if (skip == Skip::Repeat)
            notes += Tr::tr("Row %1, “%2”, is no further person. %3").arg(number, name, reason);
        else if (name.isEmpty())
            notes += Tr::tr("Row %1 is skipped. %2").arg(number, reason);
        else
            notes += Tr::tr("Row %1, “%2”, is skipped. %3").arg(number, name, reason);
    }
    return notes;
}

} // namespace fairteams
