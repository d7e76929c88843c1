#pragma once

#include "core/jobs/diff.h"
#include "ui/diff/linked_views.h"
#include "ui/session/session.h"

class QLineEdit;
class QTabBar;

namespace pixelscope {

/// Without the folder that all the request's candidates lie in.
QString amongCandidates(const Path& path, const DiffRequest& request);

/// A reference beside its candidates, as images or as maps, under one display range.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Session& session);

    /// The records share their reference and page. The worst areas are those of `chosen`.
    void inspect(std::shared_ptr<const DiffJob> job, std::vector<DiffRecord> records, std::size_t chosen);

Q_SIGNALS:
    /// Without a rectangle: to ignore none.
    void ignoreWanted(std::optional<pixelscope::Region> region);

private:
    enum class Kind { Image, Difference, Ssim, Flip };

    static std::vector<LinkedViews::View> viewsOf(Device& device, const DiffJob& job,
                                                  const std::vector<DiffRecord>& records, Kind kind,
                                                  const Progress& progress);
    Kind kind() const;
    QLineEdit* rangeField(const QString& objectName, const QString& name, double DisplayRange::* end);
    void load();
    std::vector<std::size_t> rangedViews() const;
    DisplayRange shownRange() const;
    void present();
    void stepThroughAreas(int by);

    Session& session_;
    Job loading_;
    std::shared_ptr<const DiffJob> job_;
    std::vector<DiffRecord> records_;
    std::vector<Region> areas_;
    std::optional<int> area_;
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
