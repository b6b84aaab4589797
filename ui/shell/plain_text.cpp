#include "ui/shell/plain_text.h"

#include <QTextDocument>

namespace vivarium {

using namespace Qt::StringLiterals;

QString asLabel(const QString& text)
{
    return QString(text).replace(u'&', u"&&"_s).replace(u'\t', u' ');
}

QString asToolTip(const QString& text)
{
    return Qt::mightBeRichText(text) ? u"<p style='white-space:pre'>%1</p>"_s.arg(text.toHtmlEscaped()) : text;
}

} // namespace vivarium
