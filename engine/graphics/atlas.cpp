#include "engine/graphics/atlas.hpp"

#include <algorithm>
#include <utility>

namespace perennial {
namespace {

constexpr int page_side = 1024;
constexpr int tallest_to_share = 200;

// With its outermost pixels repeated all round, so that smoothing never reads a neighbour.
Raster with_border(const Raster& picture) {
    Raster larger{picture.width + 2, picture.height + 2};
    for (int y = 0; y < larger.height; ++y) {
        const Color* const row =
            &picture.pixels[std::clamp(y - 1, 0, picture.height - 1) * picture.width];
        std::copy_n(row, picture.width, &larger.at(1, y));
        larger.at(0, y) = row[0];
        larger.at(larger.width - 1, y) = row[picture.width - 1];
    }
    return larger;
}

}  // namespace

Atlas::Row* Atlas::row_for(Page& page, int width, int height) {
    for (Row& row : page.rows) {
        const bool suits = height <= row.height && row.height <= height + height / 2 + 8;
        if (suits && row.width + width <= page_side) return &row;
    }
    const int top = page.rows.empty() ? 0 : page.rows.back().top + page.rows.back().height;
    const int roomy = (height + 7) / 8 * 8;
    return top + roomy <= page_side ? &page.rows.emplace_back(Row{top, roomy}) : nullptr;
}

Atlas::Entry& Atlas::add(std::uint64_t key, const Raster& picture) {
    const Vec2 size{real(picture.width), real(picture.height)};
    const auto new_page = [this](Vec2 page_size) {
        return &pages_.emplace_back(Page{renderer_->make_texture(page_size, filter_)});
    };
    if (picture.width + 2 > page_side || picture.height > tallest_to_share) {
        Page* const own = new_page(size);
        own->texture->upload(picture, 0, 0);
        return entries_[key] = {{own->texture, own->texture->whole()}, own};
    }
    const Raster bordered = with_border(picture);
    Row* row =
        open_page_ != nullptr ? row_for(*open_page_, bordered.width, bordered.height) : nullptr;
    if (row == nullptr) {
        open_page_ = new_page({page_side, page_side});
        row = row_for(*open_page_, bordered.width, bordered.height);
    }
    open_page_->texture->upload(bordered, row->width, row->top);
    const Rect source{real(row->width + 1), real(row->top + 1), size.x, size.y};
    row->width += bordered.width;
    return entries_[key] = {{open_page_->texture, source}, open_page_};
}

// One picture that is always shown keeps its whole page in use, so well past the limit such pages
// go too. What is still needed of them is then painted again, side by side.
void Atlas::trim() {
    const auto pixels_of = [](const Page& page) {
        return page.texture->size().x * page.texture->size().y;
    };
    float pixels = 0;
    for (const Page& page : pages_) pixels += pixels_of(page);
    for (auto page = pages_.begin(); page != pages_.end();) {
        const bool was_in_use = std::exchange(page->is_in_use, false);
        if (pixels <= (was_in_use ? 3 : 1) * most_pixels_ || &*page == open_page_) {
            ++page;
            continue;
        }
        pixels -= pixels_of(*page);
        std::erase_if(entries_, [&](const auto& entry) { return entry.second.page == &*page; });
        page = pages_.erase(page);
    }
}

void Atlas::clear() {
    entries_.clear();
    pages_.clear();
    open_page_ = nullptr;
}

}  // namespace perennial
