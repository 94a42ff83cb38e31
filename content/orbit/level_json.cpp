// Orbit's `level` in a record.
#include <utility>

#include <nlohmann/json.hpp>

#include "content/orbit/level_form.hpp"
#include "content/orbit/rules.hpp"

namespace perennial::orbit {
namespace {

Json json_of(Point point) {
    return Json::array({point.x, point.y});
}

template <typename Item>
Json json_of(Item item);

class WritingForm {
public:
    void number(const char* name, int value, int /*least*/, int /*most*/) { json_[name] = value; }
    void point(const char* name, Point point) { json_[name] = json_of(point); }
    void list(const char* name, const auto& items, int /*most*/) {
        Json& all = json_[name] = Json::array();
        for (const auto& item : items) all.push_back(json_of(item));
    }

    Json finish() { return std::move(json_); }

private:
    Json json_ = Json::object();
};

template <typename Item>
Json json_of(Item item) {
    WritingForm form;
    fill_in(form, item);
    return form.finish();
}

void read_item(const JsonField& field, Point& point) {
    const std::vector<JsonField> parts = field.exactly(2);
    point.x = parts[0].integer(-max_coordinate, max_coordinate);
    point.y = parts[1].integer(-max_coordinate, max_coordinate);
}

template <typename Item>
void read_item(const JsonField& field, Item& item);

class ReadingForm {
public:
    explicit ReadingForm(const JsonField& field) : field_(&field) {}

    void number(std::string_view name, int& value, int least, int most) const {
        const bool is_left_out = least <= 0 && !field_->find(name);
        value = is_left_out ? 0 : (*field_)[name].integer(least, most);
    }
    void point(std::string_view name, Point& point) const { read_item((*field_)[name], point); }
    void list(std::string_view name, auto& items, int most) const {
        for (const JsonField& item : field_->list(name, most)) {
            read_item(item, items.emplace_back());
        }
    }

private:
    const JsonField* field_;
};

template <typename Item>
void read_item(const JsonField& field, Item& item) {
    if constexpr (std::same_as<Item, Body>) {
        field.allow_only({"at", "radius", "range", "pull", "spin"});
    } else if constexpr (std::same_as<Item, Saw>) {
        field.allow_only({"at", "radius", "track", "period", "phase"});
    } else if constexpr (std::same_as<Item, Gate>) {
        field.allow_only({"at", "twin"});
    } else {
        field.allow_only({"bodies", "hole", "saws", "gates", "shields", "rockets", "dust", "start",
                          "aim", "par"});
    }
    const ReadingForm form(field);
    fill_in(form, item);
}

}  // namespace

void Rules::write_level(const Level& level, Json& json) {
    json = json_of(level);
}

Level Rules::read_level(const JsonField& json) {
    Level level;
    read_item(json, level);
    if (const std::optional<std::string> fault = fault_in(level)) json.refuse(*fault);
    return level;
}

}  // namespace perennial::orbit
