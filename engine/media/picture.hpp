// Pictures made with no display.
#pragma once

#include <functional>
#include <string>

#include "engine/media/canvas.hpp"

namespace perennial {

// The bytes of a PNG file of what `paint` draws on the stage.
std::string paint_png(const std::function<void(Canvas&)>& paint);

}  // namespace perennial
