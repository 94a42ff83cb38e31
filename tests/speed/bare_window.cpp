// A window that only clears itself, for the game's memory to be compared with.
#include <SDL.h>

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Renderer* const renderer =
        SDL_CreateRenderer(SDL_CreateWindow("Bare", 0, 0, 1280, 720, 0), -1, 0);
    if (renderer == nullptr) return 1;
    for (int frame = 0; frame < 60; ++frame) {
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
}
