#include "ui/output/ReprintNotice.h"

#include "core/base/Names.h"

namespace fairteams {

ReprintNotice::ReprintNotice(Document* document, QWidget* parent)
    : Banner(parent)
    , m_document(document)
{
    setObjectName(QStringLiteral("reprintNotice"));
    makeClosable();
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &ReprintNotice::refresh);
    connect(document, &Document::changed, this, [this](Changes changes) {
        if (changes.reset || m_document->whole().paper.printed.empty()) {
            m_listed.clear();
            clear();
        }
        if (!m_document->whole().paper.printed.empty())
            m_pause.start();
    });
}

void ReprintNotice::refresh()
{
    const std::vector<Reprint> reprints = reprintsOf(m_document->whole(), m_document->activity());
    const People before = std::exchange(m_listed, reprints.empty() ? People() : reprints.front().request.only);
    if (reprints.empty()) {
        clear();
        return;
    }
    // Once it is closed, it comes back when the list changes.
    if (text().isEmpty() && before == m_listed)
        return;
    const auto print = [this] {
        if (const std::vector<Reprint> now = reprintsOf(m_document->whole(), m_document->activity()); !now.empty())
            emit printingWanted(now.front().request);
    };
    const auto forget = [this, position = reprints.front().paper] {
        Paperwork paper = m_document->whole().paper;
        if (position < count(paper.printed))
            paper.printed.erase(paper.printed.begin() + position);
        m_document->setPaperwork(paper);
    };
    QStringList sentences;
    for (const Reprint& reprint : reprints) {
        const People& people = reprint.request.only;
        const QString sentence = reprint.request.kind == SheetKind::Slips
                                     ? tr("%Ln slip(s) to print again: %1.", nullptr, count(people))
                                     : tr("%Ln badge(s) to print again: %1.", nullptr, count(people));
        sentences += sentence.arg(
            joinNames(RosterIndex(m_document->shown().roster).names(people), sentences.isEmpty() ? 20 : 3));
    }
    showMessage(Tone::Warning, sentences.join(u' '),
                {{tr("Print these…"), print}, {tr("Forget what was printed"), forget}});
}

} // namespace fairteams
