#include "core/operations/diff/areas.h"

#include <utility>

namespace pixelscope {
namespace {

/// Takes the cells of one area after another out of a grid.
class AreaFinder {
public:
    explicit AreaFinder(DiffCells cells) : cells_(std::move(cells)) {
        for (int y = 0; y < std::ssize(cells_); ++y) {
            grid_.width = std::max(grid_.width, static_cast<int>(cells_.data()[y].size()));
            for (int x = 0; x < std::ssize(cells_.data()[y]); ++x) {
                if (cellAt(x, y).pixels > 0) {
                    seeds_.push_back({x, y});
                }
            }
        }
        std::ranges::stable_sort(seeds_, std::greater(), [&](Point at) { return cellAt(at.x, at.y).error; });
        isDense_ = 2 * std::ssize(seeds_) > grid_.pixels();
    }

    std::vector<DiffCell> areas() {
        constexpr std::size_t most = 200;
        std::vector<DiffCell> found;
        for (auto seed = seeds_.begin(); seed != seeds_.end() && found.size() < most; ++seed) {
            if (const Region cell{seed->x, seed->y, 1, 1}; isFree(cell)) {
                taken_.push_back(grown(cell));
                found.push_back(totalIn(taken_.back()));
            }
        }
        return found;
    }

private:
    DiffCell cellAt(int x, int y) const { return cells_.data()[y].empty() ? DiffCell() : cells_.data()[y].data()[x]; }

    bool isFree(const Region& part) const {
        return std::ranges::all_of(taken_, [&](const Region& area) { return area.intersected(part).empty(); });
    }

    DiffCell totalIn(const Region& part) const {
        DiffCell total;
        for (int y = part.y; y < part.bottom(); ++y) {
            for (int x = part.x; x < part.right(); ++x) {
                total.add(cellAt(x, y));
            }
        }
        return total;
    }

    /// By a line of cells at a time. Where most of the image differs, only by lines that differ nearly as strongly.
    Region grown(Region area) const {
        const DiffCell seed = totalIn(area);
        const double least = isDense_ ? seed.error / seed.pixels / 3 : 0;
        for (Region before; std::exchange(before, area) != area;) {
            for (std::size_t side = 0; side < 4; ++side) {
                const Region line =
                    std::array{Region{area.x - 1, area.y, 1, area.height}, Region{area.right(), area.y, 1, area.height},
                               Region{area.x, area.y - 1, area.width, 1},
                               Region{area.x, area.bottom(), area.width, 1}}[side]
                        .intersected(grid_);
                if (const DiffCell more = totalIn(line);
                    more.pixels > 0 && more.error >= least * more.pixels && isFree(line)) {
                    area = boundsOfBoth(area, line);
                }
            }
        }
        return area;
    }

    DiffCells cells_;
    Region grid_{0, 0, 0, static_cast<int>(cells_.size())};
    std::vector<Point> seeds_; ///< the cells that differ, the worst first
    bool isDense_ = false;
    std::vector<Region> taken_;
};

} // namespace

std::vector<Region> worstAreasIn(DiffCells cells) {
    constexpr std::size_t most = 10;
    std::vector<DiffCell> areas = AreaFinder(std::move(cells)).areas();
    std::ranges::stable_sort(areas, std::greater(), &DiffCell::error);
    std::vector<Region> worst(std::min(most, areas.size()));
    std::transform(areas.begin(), areas.begin() + std::ssize(worst), worst.begin(),
                   [](const DiffCell& area) { return area.bounds; });
    return worst;
}

} // namespace pixelscope
