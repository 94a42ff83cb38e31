#include "engine/audio/audio.hpp"

#include <atomic>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include <SDL.h>
#include <SDL_mixer.h>

#include "engine/audio/music/composer.hpp"
#include "engine/audio/music/music_player.hpp"
#include "engine/audio/synth.hpp"
#include "engine/sdl/assets.hpp"
#include "engine/sdl/handles.hpp"

namespace perennial {
namespace {

#ifdef __EMSCRIPTEN__
// A browser mixes between frames, on the same thread, so the sound must outlast a slow frame.
constexpr int buffer_frames = 2048;
#else
constexpr int buffer_frames = 512;
#endif
constexpr int effects_at_once = 16;

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

// With no sound card, ALSA prints a screenful of its own complaints. The game says it in one line.
void hush_alsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    static void* const library = SDL_LoadObject("libasound.so.2");
    void* const set_handler =
        library != nullptr ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : nullptr;
    if (set_handler != nullptr) reinterpret_cast<int (*)(Handler)>(set_handler)(ignore_complaint);
}

// The mixer adds floats without clipping them, which leaves the limiter something to work on.
bool open_device() {
    hush_alsa();
    return Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, stereo, buffer_frames, nullptr, 0) == 0;
}

std::span<float> samples_at(Uint8* stream, int bytes) {
    return {reinterpret_cast<float*>(stream), bytes / sizeof(float)};
}

struct Outlet {
    Limiter limiter;
    std::atomic<std::int64_t> buffers_mixed = 0;
};

// These two run on the audio thread: before the effects are added, and after.
void render_music(void* player, Uint8* stream, int bytes) {
    static_cast<music::MusicPlayer*>(player)->render(samples_at(stream, bytes));
}

void finish_mix(void* outlet, Uint8* stream, int bytes) {
    static_cast<Outlet*>(outlet)->limiter.apply(samples_at(stream, bytes));
    ++static_cast<Outlet*>(outlet)->buffers_mixed;
}

bool is_sounding(const Mix_Chunk* chunk) {
    for (int channel = 0; channel < effects_at_once; ++channel) {
        if (Mix_Playing(channel) != 0 && Mix_GetChunk(channel) == chunk) return true;
    }
    return false;
}

JsonField read_json_asset(std::string_view folder, std::string_view file) {
    return parse_json(read_asset(std::string(folder) + '/' + std::string(file)));
}

}  // namespace

// Each is read once.
class Audio::Recipes {
public:
    const SoundRecipe& sound(std::string_view name) {
        if (const auto known = sounds_.find(name); known != sounds_.end()) return known->second;
        const std::size_t slash = name.find('/');
        const JsonField book = read_json_asset(name.substr(0, slash), "sounds.json");
        return sounds_.emplace(name, read_sound_recipe(book[name.substr(slash + 1)])).first->second;
    }

    const music::Style& style(std::string_view folder) {
        if (const auto known = styles_.find(folder); known != styles_.end()) return known->second;
        const JsonField json = read_json_asset(folder, "music.json");
        return styles_.emplace(folder, music::read_style(json)).first->second;
    }

private:
    std::map<std::string, SoundRecipe, std::less<>> sounds_;
    std::map<std::string, music::Style, std::less<>> styles_;
};

// The mixer, and all that it reads from the audio thread.
class Audio::Mixer {
public:
    Mixer() : is_open_(subsystem_.is_running() && open_device()) {
        if (!is_open_) return;
        Mix_AllocateChannels(effects_at_once);
        Mix_HookMusic(render_music, &player_);
        Mix_SetPostMix(finish_mix, &outlet_);
    }

    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    ~Mixer() {
        if (!is_open_) return;
        Mix_HookMusic(nullptr, nullptr);
        effects_.clear();
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
    }

    [[nodiscard]] bool is_open() const { return is_open_; }
    music::MusicPlayer& player() { return player_; }

    void play(const SoundRecipe& recipe, int semitones) {
        const int key = player_.key();
        if (std::exchange(last_key_, key) != key) forget_silent_effects();
        Effect& effect = effects_[{&recipe, semitones, key}];
        if (!effect.chunk) {
            for (const float sample : synthesise(recipe, semitones, key))
                effect.samples.insert(effect.samples.end(), stereo, sample);
            const auto bytes = static_cast<Uint32>(effect.samples.size() * sizeof(float));
            effect.chunk =
                owned(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(effect.samples.data()), bytes),
                      "load a sound");
        }
        // Copies that began together would add up to one very loud effect.
        const std::int64_t buffer = outlet_.buffers_mixed;
        if (std::exchange(effect.last_buffer, buffer) == buffer) return;
        Mix_PlayChannel(-1, effect.chunk.get(), 0);
    }

private:
    struct Effect {
        std::vector<float> samples;
        Handle<Mix_Chunk> chunk;  // Points into the samples.
        std::int64_t last_buffer = -1;
    };

    // Keeping every effect in every key would take tens of megabytes.
    void forget_silent_effects() {
        std::erase_if(effects_,
                      [](const auto& entry) { return !is_sounding(entry.second.chunk.get()); });
    }

    Subsystem subsystem_{SDL_INIT_AUDIO};
    bool is_open_;
    music::MusicPlayer player_;
    Outlet outlet_;
    std::map<std::tuple<const SoundRecipe*, int, int>, Effect> effects_;  // By semitones and key.
    int last_key_ = 0;
};

Audio::Audio(Output output) : recipes_(std::make_unique<Recipes>()) {
    if (output == Output::device) mixer_ = std::make_unique<Mixer>();
    if (mixer_ && !mixer_->is_open()) mixer_.reset();
}

Audio::~Audio() = default;

// Squared, so that the steps of a slider sound about even.
void Audio::set_volume(float effects, float music) {
    if (!mixer_) return;
    Mix_Volume(-1, static_cast<int>(MIX_MAX_VOLUME * effects * effects));
    mixer_->player().set_gain(music * music);
}

void Audio::play(std::string_view name, int semitones) {
    const SoundRecipe& recipe = recipes_->sound(name);
    if (mixer_) mixer_->play(recipe, semitones);
}

void Audio::play_music(std::string_view folder, std::uint64_t seed) {
    if (mixer_) mixer_->player().cue(music::compose(recipes_->style(folder), seed));
}

void Audio::play_next_bar() {
    if (mixer_) mixer_->player().request_bar();
}

void Audio::set_tension(Tension tension) {
    if (mixer_) mixer_->player().set_tension(tension);
}

void Audio::duck_music(bool is_ducked) {
    if (mixer_) mixer_->player().duck(is_ducked);
}

}  // namespace perennial
