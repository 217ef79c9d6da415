#include "core/view/LossText.h"

#include "core/base/Names.h"
#include "core/base/Tr.h"

namespace fairteams {
namespace {

QString lostThing(const Loss& loss)
{
    switch (loss.kind) {
    case LossKind::Scores:
        return Tr::tr("%Ln score(s)", nullptr, loss.number);
    case LossKind::LaterScores:
        return Tr::tr("%Ln score(s) of later games, since other teams now play in them", nullptr, loss.number);
    case LossKind::KeptTeams:
        return Tr::tr("the teams that you locked");
    case LossKind::Locks:
        return Tr::tr("%Ln lock(s)", nullptr, loss.number);
    case LossKind::FinishedRounds:
        return Tr::tr("who was where in %Ln finished round(s)", nullptr, loss.number);
    case LossKind::PrintedSlips:
        return Tr::tr("the teams on %Ln printed slip(s) or badge(s)", nullptr, loss.number);
    case LossKind::Rating:
        return Tr::tr("the marks that it goes by");
    case LossKind::Basis:
        return Tr::tr("its link to the teams that it is built on (its own teams stay)");
    case LossKind::PastDraws:
        return Tr::tr("%Ln past draw(s) in the history", nullptr, loss.number);
    case LossKind::GoalsOfColumns:
        break;
    }
    return Tr::tr("%Ln rule(s)", nullptr, loss.number);
}

} // namespace

QString lossQuestion(const std::vector<Loss>& losses, Audience audience)
{
    constexpr int mostListed = 12;
    QStringList lines{Tr::tr("This would be lost:")};
    for (const Loss& loss : losses) {
        QString text = lostThing(loss);
        if (audience == Audience::Teacher && !loss.names.isEmpty())
            text = QStringLiteral("%1 (%2)").arg(text, joinNames(loss.names, 6));
        lines += loss.activity.isEmpty() ? QStringLiteral("• %1").arg(text)
                                         : QStringLiteral("• %1: %2").arg(loss.activity, text);
    }
    if (count(losses) > mostListed)
        lines = lines.first(1 + mostListed) << QStringLiteral("• …");
    return lines.join(u'\n');
}

} // namespace fairteams
