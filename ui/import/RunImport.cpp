#include "ui/import/RunImport.h"

#include "ui/import/ImportDialog.h"

namespace fairteams {

namespace {

using ImportAnswer = Result<std::optional<ImportOutcome>>;

ImportAnswer importSource(QWidget* parent, const Surroundings& surroundings, Result<Source> source,
                          const ImportContext& context)
{
    if (!source && source.problem().kind != ProblemKind::BadEncoding)
        return source.problems();
    if (source && source->list && context.current.people.empty())
        return std::optional(ImportOutcome{ImportDraft(std::move(source)).reading().imported});
    ImportDialog dialog(std::move(source), context, parent);
    return surroundings.run(dialog) ? std::optional(dialog.outcome()) : std::nullopt;
}

} // namespace

ImportAnswer runImport(QWidget* parent, const Surroundings& surroundings, const QByteArray& bytes,
                       const QString& sourceName, const Roster& current, bool ratingsHidden)
{
    return importSource(parent, surroundings, openSource(bytes), {sourceName, bytes, current, ratingsHidden});
}

ImportAnswer runTextImport(QWidget* parent, const Surroundings& surroundings, const QString& text,
                           const Roster& current, bool ratingsHidden)
{
    return importSource(parent, surroundings, openTextSource(text), {{}, {}, current, ratingsHidden});
}

} // namespace fairteams
