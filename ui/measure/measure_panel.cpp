#include "ui/measure/measure_panel.h"

#include "ui/measure/measuring.h"
#include "ui/session/exporting.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"
#include "ui/widgets/theme.h"

namespace pixelscope {
namespace {

FileFormat shapesFormat() {
    return {Tr::tr("Shapes"), {"json"}};
}

/// A channel's colour is chosen for a black picture, and may vanish on a chart.
QColor inkFor(const Curve& curve, const QPalette& palette) {
    const QColor colour(curve.colour.value_or(0xFFFFFF));
    return colour.hslSaturation() < 32 ? palette.text().color()
                                       : QColor::fromHsl(colour.hslHue(), 200, isDark(palette) ? 165 : 100);
}

void draw(const Plot& plot, Chart* chart) {
    constexpr qsizetype fewPoints = 40;
    constexpr std::array marks{QCPScatterStyle::ssDisc, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle,
                               QCPScatterStyle::ssCross};
    chart->clearGraphs();
    for (std::size_t index = 0; const Curve& curve : plot.curves) {
        QCPGraph* graph = chart->addGraph();
        graph->setName(curve.name);
        graph->setData(plot.places, curve.values, true);
        graph->setPen(QPen(inkFor(curve, chart->palette()), 1.5));
        // Marks tell the curves apart without colour.
        graph->setScatterStyle({marks[index++ % marks.size()], 5});
        graph->setScatterSkip(plot.places.size() > fewPoints ? static_cast<int>(plot.places.size() / 8) : 0);
    }
    chart->xAxis->setLabel(plot.across);
    chart->yAxis->setLabel(plot.upwards);
    chart->legend->setVisible(plot.curves.size() > 1);
    chart->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    chart->legend->setIconSize(14, 10);
    chart->rescaleAxes();
    // Room for the legend above the curves.
    const QCPRange values = chart->yAxis->range();
    chart->yAxis->setRange(values.lower - values.size() / 20,
                           values.upper + values.size() / (plot.curves.size() > 1 ? 3 : 20));
}

class MeasurePanel : public FiguresPanel {
    Q_DECLARE_TR_FUNCTIONS(pixelscope::MeasurePanel)

public:
    explicit MeasurePanel(Session& session)
        : FiguresPanel(session, tr("Measure")), shapes_(session.shapes), measuring_(session.activity, tr("Measuring")),
          plotting_(session.activity, tr("Measuring")) {
        QBoxLayout* tools = makeTools();
        name_->setObjectName("measure/name");
        name_->setAccessibleName(tr("Name of the shape"));
        name_->setPlaceholderText(name_->accessibleName());
        wholeStack_->setObjectName("measure/whole-stack");
        along_->setObjectName("measure/along");
        hint_->setForegroundRole(QPalette::PlaceholderText);
        chart_->setObjectName("measure/plot");
        chart_->setContextMenuPolicy(Qt::ActionsContextMenu);
        chart_->addAction(makeAction(this, tr("&Copy"), {}, {}, [this] { copyTable(plot_->table()); }));
        setContents(this,
                    column({tools, row({wholeStack_, Stretch(), along_, toolButton(copy_)}), table_, hint_, chart_}),
                    {6, 6, 6, 6});

        connect(name_, &QLineEdit::editingFinished, this, [this] {
            if (const Shape* selected = shapes_.selected();
                selected != nullptr && name_->isModified() && !name_->text().trimmed().isEmpty()) {
                shapes_.changeSelected({selected->kind, selected->points, name_->text().trimmed()});
            }
        });
        connect(table_, &QTableWidget::cellClicked, this, [this](int row) {
            const std::size_t shape = shapeOfRow_.at(static_cast<std::size_t>(row));
            shapes_.select(shape < shapes_.all().size() ? std::optional(shape) : std::nullopt);
        });
        connect(wholeStack_, &QCheckBox::clicked, this, &MeasurePanel::measure);
        connect(along_, &QComboBox::activated, this, &MeasurePanel::plot);
        connect(&shapes_, &ShapeSet::changed, this, &MeasurePanel::measure);
        connect(&shapes_, &ShapeSet::selectionChanged, this, &MeasurePanel::followSelection);
        connect(&session.library, &Library::currentChanged, this, &MeasurePanel::followLibrary);
        connect(&session.library, &Library::displayChanged, this, &MeasurePanel::plot);
        for (Job* job : {&measuring_, &plotting_}) {
            connect(job, &Job::redoWanted, this, &MeasurePanel::startAnew);
            connect(job, &Job::busyChanged, this, &MeasurePanel::dropStaleFigures);
        }
        connect(&session.devices, &DeviceHub::currentChanged, this, &MeasurePanel::startAnew);
        followLibrary();
    }

    bool suits(const Document& /*document*/) const override { return true; }
    bool isSpecific() const override { return false; }

    std::optional<RecipeStep> closingStep() const override {
        return shapes_.all().empty()
                   ? std::nullopt
                   : std::optional(RecipeStep{measureOperation(), {}, {}, {{"shapes", shapes_.all()}}});
    }

    void askAndExport() override {
        if (shapes_.all().empty()) {
            return;
        }
        const Source& source = current()->source;
        askAndExportRecords(
            session_, this, "measurements", measureOperation(),
            [device = session_.devices.device(), source, pages = pagesAt(source, wholeStack()),
             shapes = shapes_.all()] { return measureRecords(*device, source, pages, shapes); },
            plot_ ? chartExports({chart_}, source.planeName().translated() + " · " + shapes_.selected()->name)
                  : std::vector<Export>());
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (!shapes_.active()) {
            shapes_.setActive(true);
            startAnew();
        }
    }

    /// Not when the window is minimised, nor for another page.
    void hideEvent(QHideEvent* /*event*/) override {
        if (isHidden()) {
            shapes_.setActive(false);
            startAnew();
        }
    }

private:
    /// What figures are of. Those of a whole stack, or along an axis, do not depend on where along it the viewer is.
    struct Subject {
        std::weak_ptr<const void> samples;
        std::vector<int> pages;
        Shapes shapes;
        std::vector<std::uint32_t> colours = {};

        bool operator==(const Subject& other) const {
            return !samples.owner_before(other.samples) && !other.samples.owner_before(samples) &&
                   std::tie(pages, shapes, colours) == std::tie(other.pages, other.shapes, other.colours);
        }
    };

    QBoxLayout* makeTools() {
        QBoxLayout* bar = row({});
        bar->setSpacing(1);
        auto* group = new QActionGroup(this);
        const auto addTool = [&](std::optional<Shape::Kind> kind, const QString& icon, Qt::Key key) {
            QAction* action = group->addAction(
                makeAction(this, kind ? titleOf(*kind) : tr("Select and Move"), icon, {key}, [this, kind] {
                    Q_EMIT frontWanted();
                    shapes_.setTool(kind);
                }));
            action->setToolTip(action->iconText() + " (" + action->shortcut().toString() + u')');
            action->setCheckable(true);
            addAction(action);
            bar->addWidget(toolButton(action));
        };
        addTool({}, "pointer", Qt::Key_1);
        addTool(Shape::Kind::Rectangle, "rectangle", Qt::Key_2);
        addTool(Shape::Kind::Ellipse, "ellipse", Qt::Key_3);
        addTool(Shape::Kind::Polygon, "polygon", Qt::Key_4);
        addTool(Shape::Kind::Line, "line", Qt::Key_5);
        group->actions().at(1)->setChecked(true);
        shapes_.setTool(Shape::Kind::Rectangle);

        QAction* load = makeAction(this, tr("Open Shapes…"), "open", {}, [this] {
            askForFile(this, shapesFormat(), [this](const Path& path) { openShapes(path); });
        });
        addActions({copy_, remove_, clear_, load, save_});
        bar->addLayout(row({name_, toolButton(remove_), toolButton(load), toolButton(save_)}));
        return bar;
    }

    void openShapes(const Path& path) {
        Q_EMIT session_.attempted();
        session_.activity.run(tr("Opening"), [this, path](const JobContext& context) {
            context.post([this, loaded = loadShapes(path)] {
                const bool hadNone = shapes_.all().empty();
                Q_EMIT frontWanted();
                shapes_.add(loaded);
                if (hadNone) {
                    shapes_.markSaved(shapes_.all());
                }
            });
        });
    }

    bool wholeStack() const { return !wholeStack_->isHidden() && wholeStack_->isChecked(); }

    std::optional<Axis> plottedAxis() const {
        const QVariant axis = along_->currentData();
        return axis.isValid() ? std::optional(static_cast<Axis>(axis.toInt())) : std::nullopt;
    }

    std::weak_ptr<const void> samples() const {
        const Source& source = current()->source;
        return source.planes ? source.planes : source.picture.image.identity();
    }

    std::optional<Subject> tableSubject() const {
        if (current() == nullptr || !shapes_.active() || shapes_.all().empty()) {
            return std::nullopt;
        }
        return Subject{samples(), pagesAt(current()->source, wholeStack()), shapes_.all()};
    }

    std::optional<Subject> plotSubject() const {
        const Shape* shape = shapes_.selected();
        if (!tableSubject() || shape == nullptr || (shape->kind != Shape::Kind::Line && !plottedAxis())) {
            return std::nullopt;
        }
        Position at = current()->source.position();
        if (shape->kind != Shape::Kind::Line) {
            at[*plottedAxis()] = 0;
        }
        Subject subject{samples(), {at.c, at.z, at.t}, {*shape}};
        for (const ChannelLook& look : current()->display.looks) {
            subject.colours.push_back(look.shown && current()->display.showsComposite() ? look.colour : 0);
        }
        return subject;
    }

    /// A cancel or a failure can leave figures of other shapes or planes behind.
    void dropStaleFigures() {
        if (!measuring_.busy() && tableOf_ != tableSubject()) {
            showTable({}, {});
        }
        if (!plotting_.busy() && plotOf_ != plotSubject()) {
            showPlot({}, {});
        }
    }

    void startAnew() {
        measuring_.cancel();
        plotting_.cancel();
        showTable({}, {});
        showPlot({}, {});
        measure();
        plot();
    }

    void followLibrary() {
        const Position size = current() != nullptr ? current()->source.axes().size : Position();
        if (std::exchange(size_, size) != size) {
            along_->clear();
            along_->addItem(tr("No plot"));
            for (const Axis axis : {Axis::Z, Axis::T}) {
                if (size[axis] > 1) {
                    along_->addItem(tr("Mean along %1").arg(nameOf(axis)), static_cast<int>(axis));
                }
            }
            wholeStack_->setChecked(false);
        }
        along_->setVisible(size.z * size.t > 1);
        wholeStack_->setVisible(size.z * size.t > 1);
        const DocumentId id = current() != nullptr ? current()->id() : DocumentId();
        if (std::exchange(followed_, id) != id) {
            startAnew();
        } else {
            measure();
        }
        followSelection();
    }

    void followSelection() {
        const Shape* selected = shapes_.selected();
        name_->setText(selected != nullptr ? selected->name : QString());
        name_->setEnabled(selected != nullptr);
        remove_->setEnabled(selected != nullptr && shapes_.active());
        clear_->setEnabled(!shapes_.all().empty());
        save_->setEnabled(!shapes_.all().empty());
        if (!table_->hasFocus()) {
            scrollToSelected();
        }
        plot();
    }

    void scrollToSelected() const {
        if (const auto row = std::ranges::find(shapeOfRow_, shapes_.selectedIndex()); row != shapeOfRow_.end()) {
            table_->scrollToItem(table_->item(static_cast<int>(row - shapeOfRow_.begin()), 0),
                                 QAbstractItemView::PositionAtCenter);
        }
    }

    void measure() {
        const std::optional<Subject> subject = tableSubject();
        if (subject == (measuring_.busy() ? tableAsked_ : tableOf_)) {
            return;
        }
        tableAsked_ = subject;
        if (!subject || wholeStack()) {
            measuring_.cancel();
            showTable({}, {});
        }
        if (subject) {
            measuring_.follow([this, device = session_.devices.device(), source = current()->source,
                               subject](const JobContext& context) {
                context.post([this, subject,
                              measured = measureTable(*device, source, subject->pages, subject->shapes,
                                                      context.progress())] { showTable(measured, subject); });
            });
        }
    }

    void plot() {
        const std::optional<Subject> subject = plotSubject();
        if (subject == (plotting_.busy() ? plotAsked_ : plotOf_)) {
            return;
        }
        plotAsked_ = subject;
        if (!subject) {
            plotting_.cancel();
            showPlot({}, {});
            return;
        }
        plotting_.follow([this, device = session_.devices.device(), document = *current(), subject,
                          axis = plottedAxis()](const JobContext& context) {
            const Shape& shape = subject->shapes.front();
            context.post([this, subject,
                          plot = shape.kind == Shape::Kind::Line
                                     ? lineProfile(*device, document, shape, context.progress())
                                     : meanAlong(*device, document, shape, *axis, context.progress())] {
                showPlot(plot, subject);
            });
        });
    }

    void showTable(const MeasuredTable& measured, const std::optional<Subject>& subject) {
        tableOf_ = subject;
        shapeOfRow_ = measured.shapeOfRow;
        table_->setTable(measured.table);
        copy_->setEnabled(table_->rowCount() > 0);
        scrollToSelected();
        hint_->setText(
            shapes_.all().empty()
                ? tr("Drag on the image to draw a shape. For a polygon, click its corners, and then the first again.")
                : translated(measured.notices.mid(0, 2)).join(u'\n'));
        hint_->setHidden(hint_->text().isEmpty());
        remove_->setEnabled(shapes_.selected() != nullptr && shapes_.active());
    }

    void showPlot(const std::optional<Plot>& plot, const std::optional<Subject>& subject) {
        plotOf_ = subject;
        plot_ = plot;
        chart_->setVisible(plot.has_value());
        if (plot) {
            chart_->refresh();
        }
    }

    ShapeSet& shapes_;
    Job measuring_;
    Job plotting_;
    DocumentId followed_{};
    Position size_{0};
    std::optional<Subject> tableAsked_;
    std::optional<Subject> tableOf_;
    std::optional<Subject> plotAsked_;
    std::optional<Subject> plotOf_;
    std::vector<std::size_t> shapeOfRow_;
    std::optional<Plot> plot_;

    QLineEdit* name_ = new QLineEdit;
    QCheckBox* wholeStack_ = new QCheckBox(tr("Whole stack"));
    QComboBox* along_ = comboBox(tr("Plot of the selected area"));
    TextTable* table_ = new TextTable("measure/table", tr("Measurements"), TextTable::Fit::Scrolling);
    QLabel* hint_ = plainLabel("measure/hint");
    Chart* chart_ =
        new Chart(tr("Plot of the selected shape"), [this](Chart* chart) { draw(plot_.value_or(Plot()), chart); });
    QAction* remove_ = makeAction(this, tr("Remove the Shape"), "remove", {QKeySequence::Delete},
                                  [this] { shapes_.removeSelected(); });
    QAction* copy_ = makeAction(this, tr("Copy the Table"), {}, {}, [this] {
        table_->copyAll();
        Q_EMIT session_.done(tr("The table is on the clipboard."));
    });
    QAction* clear_ = makeAction(this, tr("Remove All Shapes"), {}, {}, [this] { shapes_.clear(); });
    QAction* save_ = makeAction(this, tr("Save Shapes…"), "save", {}, [this] { saveShapes(session_, this); });
};

} // namespace

FiguresPanel* measurePanel(Session& session) {
    return new MeasurePanel(session);
}

void saveShapes(Session& session, QWidget* parent, const std::function<void()>& saved) {
    const Shapes shapes = session.shapes.all();
    const Document* current = session.library.current();
    askAndExport(session, parent, current != nullptr ? current->stem().translated() + "-shapes" : "shapes",
                 {{shapesFormat(), [shapes] { return shapesText(shapes); }, true}}, [&session, shapes, saved] {
                     session.shapes.markSaved(shapes);
                     if (saved) {
                         saved();
                     }
                 });
}

} // namespace pixelscope
