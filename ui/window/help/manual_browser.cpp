#include "ui/window/help/manual_browser.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr int pageMargin = 20;
constexpr qreal widestPicture = 680;

/// The usual one for Markdown: "Rule files" is #rule-files.
QString anchorOf(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression(u"[^\\w -]"_s)).replace(u' ', u'-');
}

void setOutTable(QTextTable& table, const QColor& lines)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(lines);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

void setOutHeading(const QTextBlock& heading)
{
    QTextCursor cursor(heading);
    QTextBlockFormat spacing;
    spacing.setTopMargin(heading.position() == 0 ? 0 : 20);
    spacing.setBottomMargin(8);
    cursor.mergeBlockFormat(spacing);
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({anchorOf(heading.text())});
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

} // namespace

ManualBrowser::ManualBrowser()
{
    setOpenExternalLinks(true);
    setFrameShape(QFrame::NoFrame);
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name)
{
    // What the source tree has in resources/ is compiled in at the top.
    const QString path = QUrl(u"qrc:/docs/"_s).resolved(name).path();
    QFile file(u':' + QString(path).remove(QRegularExpression(u"^/resources"_s)));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    if (type == QTextDocument::ImageResource) {
        QImage picture = QImage::fromData(file.readAll());
        if (const qreal ratio = devicePixelRatioF(); picture.width() > widestPicture) {
            picture = picture.scaledToWidth(qRound(widestPicture * ratio), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(ratio);
        }
        return picture;
    }
    const QString text = QString::fromUtf8(file.readAll());
    return path.endsWith(u".md") ? text : u"~~~~\n%1\n~~~~"_s.arg(text);
}

void ManualBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType)
{
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::MarkdownResource);
    setOutPage();
    if (name.hasFragment())
        scrollToAnchor(name.fragment());
}

void ManualBrowser::setOutPage()
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    document()->setDocumentMargin(pageMargin);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            setOutTable(*table, palette().color(QPalette::Mid));
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            setOutHeading(block);
    }
    edit.endEditBlock();
}

} // namespace vivarium
