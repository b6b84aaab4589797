#pragma once

#include <QByteArray>

namespace vivarium::test {

/// As RLE, a pattern that is quick to run but outlasts the usual limits of Identify: four million cells that never
/// change, and a fuse that burns from both ends for 200 generations.
inline QByteArray fuseBesideSlab()
{
    QByteArray text = "x = 0, y = 0, rule = B/S2345678\n" + QByteArray("2048o$").repeated(2048) + "$";
    for (int cell = 1; cell <= 400; ++cell)
        text += QByteArray::number(cell) + "bo$";
    return text + "!";
}

} // namespace vivarium::test
