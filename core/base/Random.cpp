#include "core/base/Random.h"

#include <QRandomGenerator>

#include <array>
#include <numeric>

namespace fairteams {

Random Random::system()
{
    return {};
}

Random Random::seeded(std::uint64_t seed)
{
    Random random;
    random.m_engine.emplace(seed);
    return random;
}

Random Random::fork()
{
    std::array<std::uint32_t, 8> key{};
    for (std::uint32_t& word : key)
        word = next();
    std::seed_seq sequence(key.begin(), key.end());
    Random random;
    random.m_engine.emplace(sequence);
    return random;
}

double Random::fraction()
{
    const std::uint64_t high = next();
    return static_cast<double>((high << 32U | next()) >> 11U) * 0x1p-53;
}

std::vector<int> Random::permutation(int size)
{
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    shuffle(order);
    return order;
}

std::uint32_t Random::nextSecure()
{
    if (m_secure.empty()) {
        m_secure.resize(64);
        QRandomGenerator::system()->generate(m_secure.begin(), m_secure.end());
    }
    const std::uint32_t value = m_secure.back();
    m_secure.pop_back();
    return value;
}

} // namespace fairteams
