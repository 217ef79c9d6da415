#include "ui/widgets/BibColours.h"

#include <array>

namespace fairteams {

BibColours coloursOf(std::optional<Bib> bib)
{
    constexpr QRgb light = 0xffffff;
    constexpr QRgb dark = 0x1b1f24;
    // In the order of Bib. The first colours differ in lightness too, for colour-blind eyes and grey print.
    static constexpr std::array<std::pair<QRgb, QRgb>, 12> colours{{
        {0xc62f2f, light},
        {0x1753a8, light},
        {0xf7d63e, dark},
        {0x45b97c, dark},
        {0xf59332, dark},
        {0x6f3a9e, light},
        {0xf5a6c8, dark},
        {0xf3f3ef, dark},
        {0x17191c, light},
        {0x0b7c86, light},
        {0x77492b, light},
        {0xaab0b7, dark},
    }};
    const auto [fill, text] = bib ? colours.at(static_cast<std::size_t>(*bib)) : std::pair<QRgb, QRgb>(0x52606f, light);
    return {QColor(fill), QColor(text)};
}

} // namespace fairteams
