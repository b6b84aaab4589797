#include "core/engines/tiles/circuit.h"

#include <algorithm>
#include <span>

namespace vivarium::tiles {

namespace {

/// Each cell's bit in the index of a NeighbourTable.
enum CellBit : unsigned { SE = 1, S = 2, SW = 4, E = 8, C = 16, W = 32, NE = 64, N = 128, NW = 256 };

/// Fills `leaves` with the polynomial of `valueAt`, whose argument has one bit for each variable.
template <typename Function>
void fitPolynomial(std::span<std::uint8_t> leaves, const Function& valueAt)
{
    const auto size = static_cast<unsigned>(4 * leaves.size());
    std::array<bool, 512> coefficients{};
    for (unsigned i = 0; i < size; ++i)
        coefficients[i] = valueAt(i);
    for (unsigned variable = 1; variable < size; variable *= 2) {
        for (unsigned i = variable; i < size; i = (i + 1) | variable)
            coefficients[i] = coefficients[i] != coefficients[i ^ variable];
    }
    for (unsigned i = 0; i < size; ++i)
        leaves[i / 4] |= static_cast<std::uint8_t>(coefficients[i] ? 1 << (i % 4) : 0);
}

/// The table index in which `cells[i]` is alive if bit i of `values` is set.
unsigned indexWith(std::span<const CellBit> cells, unsigned values)
{
    unsigned index = 0;
    for (std::size_t i = 0; i < cells.size(); ++i)
        index |= ((values >> i) & 1U) * cells[i];
    return index;
}

template <typename Map>
bool isInvariant(const NeighbourTable& table, const Map& map)
{
    for (unsigned index = 0; index < table.size(); ++index) {
        if (table[index] != table[map(index)])
            return false;
    }
    return true;
}

bool ignores(const NeighbourTable& table, unsigned cells)
{
    return isInvariant(table, [&](unsigned index) { return index & ~cells; });
}

bool hasSquareSymmetry(const NeighbourTable& table)
{
    static constexpr std::array mirrored{SW, S, SE, W, C, E, NW, N, NE};
    static constexpr std::array transposed{SE, E, NE, S, C, N, SW, W, NW};
    return isInvariant(table, [](unsigned index) { return indexWith(mirrored, index); }) &&
           isInvariant(table, [](unsigned index) { return indexWith(transposed, index); });
}

/// For the kinds whose variables are plain cells.
Circuit cellCircuit(const NeighbourTable& table, Circuit::Kind kind, int variables)
{
    static constexpr std::array cells{C, N, W, E, S, NW, SE, NE, SW};
    Circuit circuit{kind};
    fitPolynomial(std::span(circuit.leaves).first(std::size_t{1} << (variables - 2)),
                  [&](unsigned values) { return table[indexWith(cells, values)]; });
    return circuit;
}

} // namespace

Circuit generalCircuitOf(const NeighbourTable& table)
{
    return cellCircuit(table, Circuit::Kind::General, 9);
}

Circuit circuitOf(const NeighbourTable& table, int states)
{
    Circuit circuit;
    const std::span leaves(circuit.leaves);

    if (const auto counts = countsOf(table, Neighbourhood::Moore)) {
        constexpr NeighbourCounts life{.birth = 0b1000, .survival = 0b1100};
        circuit.kind = counts == life && states == 2 ? Circuit::Kind::Life : Circuit::Kind::Totalistic;
        fitPolynomial(leaves.first(8), [&](unsigned values) {
            const unsigned totals = values % 2 == 1 ? counts->survival << 1 : counts->birth;
            return ((totals >> (values / 2)) & 1U) != 0;
        });
    } else if (ignores(table, NW | NE | SW | SE)) {
        circuit = cellCircuit(table, Circuit::Kind::VonNeumann, 5);
    } else if (ignores(table, NE | SW)) {
        circuit = cellCircuit(table, Circuit::Kind::Hexagonal, 7);
    } else if (hasSquareSymmetry(table)) {
        static constexpr std::array cells{C, NW, NE, SW, SE};
        circuit.kind = Circuit::Kind::Isotropic;
        for (std::size_t i = 0; i < Circuit::edgeClasses.size(); ++i) {
            fitPolynomial(leaves.subspan(8 * i, 8),
                          [&](unsigned values) { return table[Circuit::edgeClasses[i] | indexWith(cells, values)]; });
        }
    } else {
        circuit = generalCircuitOf(table);
    }
    return circuit;
}

} // namespace vivarium::tiles
