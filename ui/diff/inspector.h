#pragma once

#include "core/jobs/diff.h"
#include "ui/diff/linked_views.h"
#include "ui/session/session.h"

class QLineEdit;
class QTabBar;

namespace pixelscope {

/// A reference beside its candidates, as images or as maps, under one display range.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Session& session);

    /// The records share their reference and page. The worst areas are those of `chosen`.
    void inspect(std::shared_ptr<const DiffJob> job, std::vector<DiffRecord> records, std::size_t chosen);
    const std::vector<Region>& ignored() const { return ignored_; }

Q_SIGNALS:
    void ignoredChanged();

private:
    enum class Kind { Image, Difference, Ssim, Flip };

    static std::vector<LinkedViews::View> viewsOf(Device& device, const DiffJob& job,
                                                  const std::vector<DiffRecord>& records, Kind kind,
                                                  const Progress& progress);
    Kind kind() const;
    QLineEdit* rangeField(const QString& objectName, const QString& name, double DisplayRange::* end);
    void load();
    DisplayRange shownRange() const;
    void present();
    void stepThroughAreas(int by);
    void setIgnored(std::vector<Region> ignored);

    Session& session_;
    Job loading_;
    std::shared_ptr<const DiffJob> job_;
    std::vector<DiffRecord> records_;
    std::vector<Region> areas_;
    std::optional<int> area_;
    std::vector<Region> ignored_;
    std::vector<LinkedViews::View> loaded_;
    std::map<Kind, DisplayRange> chosenRanges_;

    LinkedViews* views_ = new LinkedViews;
    QTabBar* kinds_;
    QLineEdit* low_;
    QLineEdit* high_;
    QAction* heatMap_;
    QAction* nextArea_;
    QAction* ignoreNothing_;
};

} // namespace pixelscope
