#include "core/plan/designs/FiniteField.h"

namespace fairteams {

FiniteField::FiniteField(int prime, int order)
    : m_prime(prime)
    , m_order(order)
    , m_powers(order - 1)
    , m_logarithms(order)
{
    // Every finite field has a polynomial under which the powers of x are all its elements but 0.
    int overflow = 1;
    while (!listPowers(overflow))
        ++overflow;
}

std::vector<FiniteField> FiniteField::factorsOf(int number)
{
    std::vector<FiniteField> fields;
    for (int prime = 2; number > 1; ++prime) {
        int order = 1;
        for (; number % prime == 0; number /= prime)
            order *= prime;
        if (order > 1)
            fields.emplace_back(prime, order);
    }
    return fields;
}

int FiniteField::add(int a, int b) const
{
    int sum = 0;
    for (int unit = 1; unit < m_order; unit *= m_prime)
        sum += (a / unit + b / unit) % m_prime * unit;
    return sum;
}

int FiniteField::multiply(int a, int b) const
{
    return a == 0 || b == 0 ? 0 : m_powers[(m_logarithms[a] + m_logarithms[b]) % (m_order - 1)];
}

/// Lists the powers of x, reading the first that has too many digits as `overflow`. False if they repeat early.
bool FiniteField::listPowers(int overflow)
{
    int power = 1;
    for (int exponent = 0; exponent < m_order - 1; ++exponent) {
        if (exponent > 0 && power == 1)
            return false;
        m_powers[exponent] = power;
        m_logarithms[power] = exponent;
        const int shifted = power * m_prime;
        power = shifted % m_order;
        for (int carry = shifted / m_order; carry > 0; --carry)
            power = add(power, overflow);
    }
    return power == 1;
}

} // namespace fairteams
