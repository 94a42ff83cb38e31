// Small pictures packed into a few large textures, so that many are drawn in one call.
#pragma once

#include <cstdint>
#include <list>
#include <unordered_map>

#include "engine/graphics/renderer.hpp"

namespace perennial {

struct Image {
    SharedTexture texture;
    Rect source;  // In its pixels.
};

class Atlas {
public:
    Atlas(Renderer& renderer, Filter filter, float most_pixels)
        : renderer_(&renderer), filter_(filter), most_pixels_(most_pixels) {}

    // Calls `paint` for a Raster unless the picture is there. Valid until `trim` or `clear`.
    const Image& get(std::uint64_t key, const auto& paint) {
        const auto found = entries_.find(key);
        const Entry& entry = found != entries_.end() ? found->second : add(key, paint());
        entry.page->is_in_use = true;
        return entry.image;
    }

    // Once a frame: drops the oldest pages while there are too many.
    void trim();
    void clear();

private:
    // Pictures of much the same height, from left to right.
    struct Row {
        int top = 0;
        int height = 0;
        int width = 0;
    };

    struct Page {
        SharedTexture texture;
        std::vector<Row> rows{};
        bool is_in_use = false;  // In this frame.
    };

    struct Entry {
        Image image;
        Page* page = nullptr;
    };

    Entry& add(std::uint64_t key, const Raster& picture);
    // Null if the page is full.
    static Row* row_for(Page& page, int width, int height);

    Renderer* renderer_;
    Filter filter_;
    float most_pixels_;
    std::list<Page> pages_;  // The oldest first. A large picture has one to itself.
    Page* open_page_ = nullptr;
    std::unordered_map<std::uint64_t, Entry> entries_;
};

}  // namespace perennial
