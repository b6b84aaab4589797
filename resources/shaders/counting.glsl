// `decide` for a rule that only counts. `decideByCount` takes the bits of the count with the centre, and then the centre.

uvec4 sumOf(uvec4 a, uvec4 b, uvec4 c, out uvec4 carry)
{
    carry = (a & b) | ((a ^ b) & c);
    return a ^ b ^ c;
}

uvec4 decide(uvec4 square[9])
{
    uvec4 low[3], high[3], twos, fours;
    for (int row = 0; row < 3; ++row)
        low[row] = sumOf(square[3 * row], square[3 * row + 1], square[3 * row + 2], high[row]);
    uvec4 ones = sumOf(low[0], low[1], low[2], twos);
    uvec4 moreTwos = sumOf(high[0], high[1], high[2], fours);
    uvec4 moreFours = twos & moreTwos;
    return decideByCount(uvec4[](ones, twos ^ moreTwos, fours ^ moreFours, fours & moreFours, square[4]));
}
