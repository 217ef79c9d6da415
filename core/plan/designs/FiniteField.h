#pragma once

#include <vector>

namespace fairteams {

/// Arithmetic on 0 to order - 1, in which a product is 0 only if a factor is. An element is a polynomial over the
/// integers modulo a prime, with its coefficients as the digits of the number.
class FiniteField
{
public:
    /// The order is a power of the prime.
    FiniteField(int prime, int order);

    /// One field for each prime that divides the number; their orders multiply to it.
    static std::vector<FiniteField> factorsOf(int number);

    int order() const { return m_order; }
    int add(int a, int b) const;
    int multiply(int a, int b) const;

private:
    bool listPowers(int overflow);

    int m_prime;
    int m_order;
    std::vector<int> m_powers;
    std::vector<int> m_logarithms;
};

} // namespace fairteams
