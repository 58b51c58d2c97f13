// What the Fares workspace draws over the map: fare zones, picked routes, and streets coloured by fare from
// one place.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/base/path.h"
#include "app/editor/workspaces/fares/journey_table.h"
#include "core/fares/pricing.h"

namespace kerbside::editor {

class FareOverlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Each is empty while there is nothing of its kind on the map.
    Q_PROPERTY(QString routesText READ routesText NOTIFY changed)
    Q_PROPERTY(QString originText READ originText NOTIFY changed)
    Q_PROPERTY(QStringList scaleEnds READ scaleEnds NOTIFY changed)
    Q_PROPERTY(kerbside::editor::Drawing* scale READ scale CONSTANT)

public:
    FareOverlay();

    /// Keeps the origin where the town still serves it, and the routes where they are still true.
    void show(const TownPtr& town);
    void price(const Pricing& pricing);
    /// A single journey also gets the satnav's route, where that is on.
    void pick(const std::vector<Journey>& journeys);
    void colourFrom(PlaceId place);
    Q_INVOKABLE void clearRoutes() { pick({}); }
    Q_INVOKABLE void clearColours() { colourFrom({}); }
    void draw(const View& view, Mesh& mesh) const;

    bool busy() const { return m_routing.running() || m_colouring.running(); }
    QString routesText() const;
    QString originText() const;
    QStringList scaleEnds() const;
    Drawing* scale() { return &m_scale; }

signals:
    void changed();

private:
    struct Piece {
        Path path;
        Travel travel;
        /// A door in the same zone as the piece, if it is in one.
        PlaceId zonedLike;
    };

    struct Routes {
        std::size_t pickedCount = 0;
        /// Those of the picked journeys that are drawn, and a path for each.
        std::vector<Journey> journeys;
        std::vector<Path> paths;
        Path satnav;
    };

    static Routes routesOf(const Bake& bake, const std::vector<Journey>& journeys, const Progress& progress);
    static std::vector<Piece> piecesFrom(const Town& town, PlaceId origin, const Progress& progress);
    Money fareTo(const Piece& piece) const
    {
        return m_pricing.fare({m_origin, piece.zonedLike, piece.travel});
    }
    MoneyRange fareRange() const;

    TownPtr m_town;
    Pricing m_pricing;
    Routes m_routes;
    PlaceId m_origin;
    std::vector<Piece> m_pieces;
    Drawing m_scale;
    BackgroundJob m_routing;
    BackgroundJob m_colouring;
};

} // namespace kerbside::editor
