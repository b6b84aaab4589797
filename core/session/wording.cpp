#include "core/session/wording.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace vivarium {

QString toText(const Message& message)
{
    return QString::fromStdString(
        message.fill(QCoreApplication::translate(message.context, message.text).toStdString()));
}

QString toText(const Error& error)
{
    if (error.line == 0)
        return toText(error.message);
    return QCoreApplication::translate("Wording", "Line %1: %2")
        .arg(QString::number(error.line), toText(error.message));
}

QString toText(const std::vector<Message>& phrases)
{
    QStringList texts;
    for (const Message& phrase : phrases)
        texts << toText(phrase);
    return QLocale().createSeparatedList(texts);
}

QString formatNumber(const BigInt& number, int maxDigits)
{
    const QLocale locale;
    const QString sign = number < 0 ? locale.negativeSign() : QString();
    QString digits = QString::fromStdString(BigInt(abs(number)).get_str());
    if (digits.size() > maxDigits) {
        return sign + digits.left(1) + locale.decimalPoint() + digits.mid(1, 2) + u'e' +
               QString::number(digits.size() - 1);
    }
    for (qsizetype position = digits.size() - 3; position > 0; position -= 3)
        digits.insert(position, locale.groupSeparator());
    return sign + digits;
}

std::string withoutLocalFormat(QString typed)
{
    const QLocale locale;
    const QRegularExpression grouped(
        QStringLiteral(R"(^\d{1,3}(%1\d{3})+$)").arg(QRegularExpression::escape(locale.groupSeparator())));
    if (grouped.match(typed).hasMatch())
        typed.remove(locale.groupSeparator());
    return typed.replace(locale.decimalPoint(), QStringLiteral(".")).toStdString();
}

} // namespace vivarium
