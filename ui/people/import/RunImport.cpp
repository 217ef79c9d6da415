#include "ui/people/import/RunImport.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"
#include "ui/people/import/ImportDialog.h"

namespace fairteams {

namespace {

using ImportAnswer = Result<std::optional<ImportOutcome>>;

/// An update removes nobody unasked. None if the user cancels.
std::optional<ImportOutcome> withMissingSettled(QWidget* parent, const Surroundings& surroundings,
                                                const ImportContext& context, ImportOutcome outcome)
{
    if (outcome.mode != ImportMode::Update || !outcome.sheets.empty())
        return outcome;
    const std::optional<Missing> missing = askAboutMissing(
        parent, surroundings, namesMissingFrom(outcome.imported.table, context.current, context.activity));
    if (!missing)
        return std::nullopt;
    outcome.missing = *missing;
    return outcome;
}

ImportAnswer importSource(QWidget* parent, const Surroundings& surroundings, Result<Source> source,
                          const ImportContext& context)
{
    if (!source && source.problem().kind != ProblemKind::BadEncoding)
        return source.problems();
    if (source && source->list && !source->list->ratingsInWords && context.current.people.empty())
        return std::optional(ImportOutcome{ImportSetup(std::move(source)).reading().imported});
    ImportDialog dialog(std::move(source), context, parent);
    return surroundings.run(dialog) ? withMissingSettled(parent, surroundings, context, dialog.outcome())
                                    : std::nullopt;
}

} // namespace

std::optional<Missing> askAboutMissing(QWidget* parent, const Surroundings& surroundings, const QStringList& names)
{
    if (names.isEmpty())
        return Missing::Remove;
    const QString question = Tr::tr("%1 are not in the new list. Remove them from yours?", nullptr, count(names));
    const int answer = surroundings.choose(parent, question.arg(joinNames(names)),
                                           {Tr::tr("Remove"), Tr::tr("Keep"), Tr::tr("Cancel")});
    if (answer == 2)
        return std::nullopt;
    return answer == 0 ? Missing::Remove : Missing::Keep;
}

ImportAnswer runImport(QWidget* parent, const Surroundings& surroundings, const QByteArray& bytes,
                       const QString& sourceName, const Document& document)
{
    return importSource(parent, surroundings, openSource(bytes),
                        {sourceName, bytes, document.whole(), document.activity(), document.audience()});
}

ImportAnswer runTextImport(QWidget* parent, const Surroundings& surroundings, const QString& text,
                           const Document& document)
{
    return importSource(parent, surroundings, openTextSource(text),
                        {{}, {}, document.whole(), document.activity(), document.audience()});
}

} // namespace fairteams
