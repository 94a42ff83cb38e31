#include "game/app/notices.hpp"

#include <utility>

#include "engine/ui/easing.hpp"

namespace perennial {

void Notices::reply(Banner message) {
    reply_ = Notice{std::move(message)};
}

void Notices::update(float seconds) {
    if (reply_) {
        reply_->age += seconds;
        if (reply_->seconds_left() <= 0) reply_.reset();
    } else if (!news_.empty()) {
        news_.front().age += seconds;
        if (news_.front().seconds_left() <= 0) news_.pop_front();
    }
}

void Notices::draw(Canvas& canvas, Vec2 centre) const {
    constexpr float fade_seconds = 0.25F;
    if (const Notice* const notice = on_show()) {
        paint_banner(canvas, notice->banner, centre,
                     progress(notice->seconds_left(), 0, fade_seconds));
    }
}

std::string_view Notices::text() const {
    const Notice* const notice = on_show();
    return notice != nullptr ? notice->banner.text : std::string_view();
}

const Notices::Notice* Notices::on_show() const {
    if (reply_) return &*reply_;
    return news_.empty() ? nullptr : &news_.front();
}

}  // namespace perennial
