// Arithmetic on four pixels at once. The compiler turns these vector types into whatever
// instructions the processor has.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/graphics/geometry.hpp"

namespace perennial::pixel_math {

// 0xAARRGGBB, with each colour already multiplied by the alpha.
using Pixel = std::uint32_t;

constexpr int lanes = 4;
using Pixels [[gnu::vector_size(16)]] = Pixel;
using Ints [[gnu::vector_size(16)]] = std::int32_t;
using Floats [[gnu::vector_size(16)]] = float;
// Two channels of each pixel, with room to multiply them.
using Channels [[gnu::vector_size(16)]] = std::uint16_t;

constexpr Pixel premultiplied(Color color) {
    const auto share = [=](Pixel channel) { return (channel * color.alpha + 127) / 255; };
    return Pixel{color.alpha} << 24U | share(color.red) << 16U | share(color.green) << 8U |
           share(color.blue);
}

inline Pixels load(const Pixel* first) {
    Pixels four;
    std::memcpy(&four, first, sizeof four);
    return four;
}

inline Pixels load(const Pixel* pixels, Ints places) {
    return Pixels{pixels[places[0]], pixels[places[1]], pixels[places[2]], pixels[places[3]]};
}

inline Channels red_and_blue(Pixels pixels) {
    return std::bit_cast<Channels>(pixels) & 0xFF;
}

inline Channels alpha_and_green(Pixels pixels) {
    return std::bit_cast<Channels>(pixels) >> 8;
}

inline Pixels joined(Channels red_blue, Channels alpha_green) {
    return std::bit_cast<Pixels>(red_blue | alpha_green << 8);
}

// A number from 0 to 256 for each pixel, in both of its channels.
inline Channels doubled(Pixels numbers) {
    return std::bit_cast<Channels>(numbers | numbers << 16);
}

// a * b / 255, rounded.
inline Channels product(Channels a, Channels b) {
    const Channels whole = a * b + 128;
    return (whole + (whole >> 8)) >> 8;
}

inline Pixels tinted(Pixels pixels, Pixels tint) {
    return joined(product(red_and_blue(pixels), red_and_blue(tint)),
                  product(alpha_and_green(pixels), alpha_and_green(tint)));
}

inline Pixels over(Pixels front, Pixels back) {
    const Channels shows = doubled(~front >> 24);
    return front +
           joined(product(red_and_blue(back), shows), product(alpha_and_green(back), shows));
}

// `amount` is in 256ths.
inline Pixels between(Pixels from, Pixels to, Ints amount) {
    const Channels of_to = doubled(std::bit_cast<Pixels>(amount));
    const Channels of_from = 256 - of_to;
    return joined((red_and_blue(from) * of_from + red_and_blue(to) * of_to) >> 8,
                  (alpha_and_green(from) * of_from + alpha_and_green(to) * of_to) >> 8);
}

// Rounds down, after bringing each into a range that is not negative. NaN becomes `least`.
inline Ints whole_within(Floats values, float least, float most) {
    const Floats raised = values > least ? values : Floats{} + least;
    return __builtin_convertvector(raised < most ? raised : Floats{} + most, Ints);
}

}  // namespace perennial::pixel_math
