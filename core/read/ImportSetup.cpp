#include "core/read/ImportSetup.h"

#include "core/base/Tr.h"
#include "core/cells/NameIndex.h"
#include "core/model/Words.h"
#include "core/read/RatingDoubts.h"
#include "core/read/table/ColumnTitles.h"
#include "core/read/table/TableHeader.h"

#include "core/read/NameTails.h"
#include <algorithm>

namespace fairteams {

namespace {

/// The one that was open when the workbook was saved, if it has a header.
int sheetToOpenOn(const std::vector<Worksheet>& sheets)
{
    const auto open = std::ranges::find(sheets, true, &Worksheet::wasOpen);
    const bool listsPeople = open != sheets.end() && !open->hidden && findKnownHeader(*open).row >= 0;
    return listsPeople ? static_cast<int>(open - sheets.begin()) : guessSheet(sheets);
}

QSet<QString> spokenNames(const Class& whole)
{
    QSet<QString> names;
    for (const Person& person : whole.people)
        names += spokenKey(person.name);
    return names;
}

TableReading listReading(const PastedList& list, const TableLayout& layout)
{
    TableReading reading;
    reading.imported = importedFrom(list);
    reading.remarks = pasteNotes(reading.imported) + list.notes;
    for (ImportedRow& person : reading.imported.table.people) {
        const QString word = person.unreadRating.toCaseFolded();
        if (!list.ratingsInWords || word.isEmpty() || count(reading.words) > ImportSetup::maxRatingWords)
            continue;
        const auto isWordRead = [&](const RatingWord& each) { return each.text.toCaseFolded() == word; };
        if (std::ranges::none_of(reading.words, isWordRead))
            reading.words.push_back({person.unreadRating, {faultOf(person).value_or(QString())}});
        ++std::ranges::find_if(reading.words, isWordRead)->people;
        if (const auto given = layout.ratingWords.find(word); given != layout.ratingWords.end()) {
            person.rating = given->second;
            person.unreadRating.clear();
        }
    }
    return reading;
}

} // namespace

ImportSetup::ImportSetup(Result<Source> source)
    : m_source(std::make_shared<Source>(source ? std::move(*source) : Source()))
{
    if (!source) {
        m_obstacle = source.problem().text;
    } else if (m_source->list) {
        reread();
    } else {
        chooseSheet(sheetToOpenOn(m_source->sheets));
    }
}

const Worksheet* ImportSetup::sheet() const
{
    return m_sheet < 0 ? nullptr : &m_source->sheets[m_sheet];
}

bool ImportSetup::holdsMostOf(const Class& whole) const
{
    const QSet<QString> known = spokenNames(whole);
    return knownAmong(known) * 2 > count(known);
}

void ImportSetup::fitTo(const Class& whole, ActivityId activity)
{
    if (sheet() == nullptr || whole.people.empty())
        return;
    const QSet<QString> known = spokenNames(whole);

    ImportSetup best = *this;
    for (int position = 0; position < count(m_source->sheets); ++position) {
        if (best.knownAmong(known) * 2 > count(known))
            break;
        ImportSetup other = *this;
        if (position != m_sheet)
            other.chooseSheet(position);
        other.fitNames(known);
        if (other.knownAmong(known) > best.knownAmong(known))
            best = other;
    }
    if (best.knownAmong(known) * 2 <= count(known))
        return;

    *this = best;
    const QStringList titles = columnTitles(*sheet(), m_layout.header);
    for (const Column& column : whole.columns) {
        if (column.kindIsChosen && titles.contains(column.name))
            chooseKind(column.name, column.kind);
    }
    const Column* rating = whole.column(whole.activity(activity).rating);
    const QString ratingName = rating == nullptr ? QString() : rating->name;
    if (const int column = static_cast<int>(titles.indexOf(ratingName)); column >= 0 && !m_layout.uses(column))
        chooseColumn(&TableLayout::rating, column);
}

int ImportSetup::knownAmong(const QSet<QString>& known) const
{
    const auto isKnown = [&](const ImportedRow& person) { return known.contains(spokenKey(person.name)); };
    return static_cast<int>(std::ranges::count_if(m_reading.imported.table.people, isKnown));
}

/// Unless the chosen column holds most of the names, the first that does.
void ImportSetup::fitNames(const QSet<QString>& known)
{
    if (knownAmong(known) * 2 > count(known))
        return;
    for (int column = 0; column < sheet()->width; ++column) {
        QSet<QString> found;
        for (const SheetRow& row : sheet()->rows)
            found += spokenKey(row.cell(column));
        if (count(found.intersect(known)) * 2 > count(known)) {
            m_layout.lastName = -1;
            chooseColumn(&TableLayout::name, column);
            return;
        }
    }
}

void ImportSetup::chooseSheet(int position)
{
    m_sheet = position;
    chooseHeader(guessHeader(*sheet()));
}

void ImportSetup::chooseHeader(int row)
{
    m_layout = guessLayout(*sheet(), row);
    reread();
}

void ImportSetup::chooseColumn(ColumnRole role, int column)
{
    for (int* other :
         {&m_layout.name, &m_layout.lastName, &m_layout.rating, &m_layout.leader, &m_layout.email, &m_layout.team}) {
        if (*other == column)
            *other = -1;
    }
    m_layout.*role = column;
    if (m_layout.name < 0)
        std::swap(m_layout.name, m_layout.lastName);
    reread();
}

void ImportSetup::chooseKind(const QString& title, ColumnKind kind)
{
    m_kinds.insert(title, kind);
    applyKinds();
}

void ImportSetup::applyKinds()
{
    for (Column& column : m_reading.imported.table.columns) {
        column.kindIsChosen = m_kinds.contains(column.name);
        column.kind = m_kinds.value(column.name, column.kind);
    }
}

void ImportSetup::rateWord(const QString& word, std::optional<Rating> rating)
{
    m_layout.ratingWords[word.toCaseFolded()] = rating;
    reread();
}

void ImportSetup::toggleRow(int row)
{
    if (m_layout.overruled.erase(row) == 0)
        m_layout.overruled.insert(row);
    reread();
}

void ImportSetup::reread()
{
    Result<TableReading> reading =
        m_source->list ? listReading(*m_source->list, m_layout) : readTable(*sheet(), m_layout);
    if (const std::optional<RatingQuestion> question =
            reading ? questionOnRatings(reading->imported.table) : std::nullopt)
        reading->remarks += question->text;
    if (const QString doubt = reading ? nameTailsNote(namesIn(reading->imported.table)) : QString(); !doubt.isEmpty())
        reading->remarks.prepend(doubt);
    m_obstacle = reading ? QString() : reading.problem().text;
    m_reading = reading ? std::move(*reading) : TableReading();
    applyKinds();
    if (sheet() != nullptr)
        m_reading.imported.headers = columnTitles(*sheet(), m_layout.header);
    if (count(m_reading.words) > maxRatingWords)
        m_obstacle = Tr::tr("The rating column holds mostly text. Choose another column, or none.");
    else if (suggestMissingWords())
        reread();
    else if (reading && m_reading.imported.table.people.empty())
        m_obstacle = Tr::tr("No row is read as a person. Check the header row and the column of names.");
}

bool ImportSetup::suggestMissingWords()
{
    bool added = false;
    for (const RatingWord& word : m_reading.words)
        added |= m_layout.ratingWords.emplace(word.text.toCaseFolded(), suggestedRating(word.text)).second;
    return added;
}

} // namespace fairteams
