#include "core/read/Import.h"
#include "core/base/Limits.h"
#include "core/base/Random.h"
#include "tests/support/Workbooks.h"

#include <QHash>

#include "tests/support/CpuTime.h"
#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>

using namespace fairteams;
using namespace fairteams::testing;

namespace {

using Cells = QList<QByteArrayList>;

Cells signUps()
{
    Random random = Random::seeded(1);
    Cells rows{{"First name", "Last name", "Email", "Rating", "Leader", "Gender", "Class", "ID"}};
    for (int person = 0; person < limits::maxPeople; ++person) {
        const QByteArray number = QByteArray::number(person);
        rows += {"Zoë",
                 "Müller-" + number,
                 "zoe" + number + "@example.org",
                 QByteArray::number(random.below(100) / 10.0),
                 person % 10 == 0 ? "yes" : "no",
                 person % 2 == 0 ? "F" : "M",
                 "8B",
                 "S" + number};
    }
    return rows;
}

QByteArray asCsv(const Cells& rows)
{
    QByteArray text;
    for (const QByteArrayList& row : rows)
        text += row.join(',') + "\r\n";
    return text;
}

/// As Excel writes it: every cell has its reference, and text is in the table of shared strings.
QByteArray asXlsx(const Cells& rows)
{
    QByteArray sheet;
    QByteArray strings;
    QHash<QByteArray, qsizetype> shared;
    for (int number = 1; const QByteArrayList& row : rows) {
        sheet += "<row r='" + QByteArray::number(number) + "'>";
        for (char column = 'A'; const QByteArray& cell : row) {
            const bool numeric = column == 'D' && number > 1;
            if (!numeric && !shared.contains(cell)) {
                shared.insert(cell, shared.size());
                strings += "<si><t>" + cell + "</t></si>";
            }
            sheet += "<c r='" + (column++ + QByteArray::number(number)) +
                     (numeric ? "'><v>" + cell : "' t='s'><v>" + QByteArray::number(shared[cell])) + "</v></c>";
        }
        sheet += "</row>";
        ++number;
    }
    return zipOf(xlsxParts({sheet}, strings));
}

QByteArray asMessage(const Cells& rows)
{
    QByteArray text = "*Sports day*\nKick-off 19:30\n\n";
    for (int person = 1; person < count(rows); ++person)
        text +=
            QByteArray::number(person) + ". " + rows[person][0] + ' ' + rows[person][1] + ": " + rows[person][3] + '\n';
    return text;
}

/// Prints the processor time of a refusal, and tells whether it named the cause within the budget.
bool refuse(const char* label, const QByteArray& bytes, const char* cause)
{
    constexpr double budget = 2000;
    const std::clock_t start = std::clock();
    const Result<Imported> imported = importRoster(bytes);
    const double time = msSince(start);
    const bool named = !imported && imported.problem().text.contains(cause);
    std::printf("Refusing %s: %.0f ms%s\n", label, time, named ? "" : ", but not with its cause");
    return named && time <= budget;
}

bool refuseAll()
{
    QByteArray tags = "Ben\nAva";
    for (int tag = 0; tag < 1'000'000; ++tag)
        tags += " #t" + QByteArray::number(tag);
    const QByteArray wide = QByteArray(",x").repeated(limits::maxColumns) + '\n';
    const std::array refused{
        refuse("80 KB of combining marks", "Ben\nA" + QByteArray("\u0301\u0316").repeated(20'000), "200 characters"),
        refuse("a million tags", tags, "tags"),
        refuse("20 MB of quote marks", QByteArray(limits::maxFileBytes, '"'), "200 characters"),
        refuse("2,001 columns", "Name" + wide + "Ava" + wide, "2,000 columns")};
    return std::ranges::count(refused, false) == 0;
}

/// Prints the median processor time of five imports, and tells whether all gave everyone within the budget.
bool measure(const char* label, const QByteArray& bytes)
{
    constexpr double budget = 500;
    std::vector<double> times(5);
    bool complete = true;
    for (double& time : times) {
        const std::clock_t start = std::clock();
        const Result<Imported> imported = importRoster(bytes);
        time = msSince(start);
        complete = complete && imported && count(imported->table.people) == limits::maxPeople;
    }
    std::ranges::sort(times);
    std::printf("10,000 people, %s: %.0f ms%s\n", label, times[2], complete ? "" : ", but people are missing");
    return complete && times[2] <= budget;
}

} // namespace

int main()
{
    const Cells rows = signUps();
    const bool csv = measure("8 columns of CSV", asCsv(rows));
    const bool xlsx = measure("8 columns of xlsx", asXlsx(rows));
    const bool message = measure("a sign-up message", asMessage(rows));
    return refuseAll() && csv && xlsx && message ? 0 : 1;
}
