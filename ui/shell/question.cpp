#include "ui/shell/question.h"

#include <QCoreApplication>
#include <QPushButton>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

QMessageBox* makeMessageBox(QWidget& window, const QString& text, const QString& detail)
{
    auto* box = new QMessageBox(&window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QCoreApplication::translate("Question", "Vivarium"));
    // Qt 6.4 does not apply the text format to the informative text, so both go in the main one.
    box->setTextFormat(Qt::PlainText);
    box->setText(text + u"\n\n"_s + detail);
    return box;
}

} // namespace

void ask(QWidget& window, const QString& question, const QString& detail, const QList<Answer>& answers)
{
    QMessageBox* box = makeMessageBox(window, question, detail);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        if (&answer == &answers.first() && answer.role != QMessageBox::DestructiveRole)
            box->setDefaultButton(button);
        QObject::connect(box, &QDialog::finished, box, [box, button, onChosen = answer.onChosen] {
            if (box->clickedButton() == button)
                onChosen();
        });
    }
    QPushButton* cancel = box->addButton(QMessageBox::Cancel);
    box->setEscapeButton(cancel);
    if (box->defaultButton() == nullptr)
        box->setDefaultButton(cancel);
    box->open();
}

void alert(QWidget& window, const QString& what, const QString& detail)
{
    QMessageBox* box = makeMessageBox(window, what, detail);
    box->setIcon(QMessageBox::Warning);
    box->addButton(QMessageBox::Ok);
    box->open();
}

} // namespace vivarium
