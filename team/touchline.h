// The players' side of Touchline's playbook, for teams on librcsc. docs/playbook.md says where to call it.
// Every setting is 0 until the coach names a tactic, and at 0 every function leaves its argument as it is.
// MIT licence, as the rest of Touchline.
#ifndef TOUCHLINE_H
#define TOUCHLINE_H

#include <rcsc/common/freeform_message_parser.h>
#include <rcsc/common/server_param.h>
#include <rcsc/geom/segment_2d.h>
#include <rcsc/player/intercept_table.h>
#include <rcsc/player/world_model.h>

#include <algorithm>
#include <cstring>
#include <locale>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace touchline {

/** What the coach said last. */
struct Advice {
    std::string opponent = "unknown";
    int percent = 0;
    std::string tactic = "none";
    std::map< std::string, double > settings;
};

inline Advice & advice() {
    static Advice latest;
    return latest;
}

inline double setting( const std::string & name ) {
    const auto found = advice().settings.find( name );
    return found == advice().settings.end() ? 0.0 : found->second;
}

/** Reads one group, such as (opp NAME PERCENT) or (tactic NAME SETTING VALUE ...). */
struct Parser : rcsc::FreeformMessageParser {
    explicit Parser( const char * group ) : FreeformMessageParser( group ) {}

    int parse( const char * message ) override {
        const char * end = std::strchr( message, ')' );
        if ( ! end ) return -1;
        std::istringstream words( std::string( std::strchr( message, '(' ) + 1, end ) );
        words.imbue( std::locale::classic() );
        std::string group, name;
        words >> group;
        if ( group == "opp" ) words >> advice().opponent >> advice().percent;
        if ( group == "tactic" && words >> advice().tactic ) {
            advice().settings.clear();
            for ( double value; words >> name >> value; ) advice().settings[name] = value;
        }
        return static_cast< int >( end - message ) + 1;
    }
};

/** One for each group, since librcsc gives up a message at the first group that nobody reads. */
inline std::vector< Parser * > parsers() {
    return { new Parser( "opp" ), new Parser( "tactic" ), new Parser( "style" ) };
}

namespace detail {

using Player = const rcsc::AbstractPlayerObject *;
using rcsc::Vector2D;

const int LAST_BACK = 5, LAST_MIDFIELDER = 8;
const double AREA_X = -36.0;

inline Vector2D goal() { return Vector2D( -52.5, 0.0 ); }

inline bool defending( const rcsc::WorldModel & wm ) {
    const auto & table = wm.interceptTable();
    return ! wm.kickableTeammate() && table.opponentStep() <= std::min( table.selfStep(), table.teammateStep() );
}

/** Whether this player's stamina would not last the half at 35 a cycle. A fresh player has 43. */
inline bool overspent( const rcsc::WorldModel & wm ) {
    const int half = rcsc::ServerParam::i().actualHalfTime();
    const double capacity = wm.self().staminaCapacity();
    return half > 0 && capacity >= 0.0 && capacity < 35.0 * ( half - wm.time().cycle() % half );
}

/** Takes from `free` the first who can stand in the way of a dribble towards our goal, and says where. */
template < class Homes >
Player takeBlocker( const rcsc::WorldModel & wm, const Homes & homes, std::vector< Player > & free, Vector2D & where ) {
    const double dribbleSpeed = 0.75;
    const int received = wm.interceptTable().opponentStep();
    where = wm.ball().inertiaPoint( received );
    for ( int cycle = received; cycle < received + 40; ++cycle ) {
        auto first = free.end();
        double least = cycle;
        for ( auto mate = free.begin(); mate != free.end(); ++mate ) {
            // A back who runs far out leaves a gap in the line.
            if ( ( *mate )->unum() <= LAST_BACK && where.x > homes.getPosition( ( *mate )->unum() ).x + 8.0 ) continue;
            const double gap = ( *mate )->pos().dist( where ) - 0.8;
            const double cycles = gap <= 0.0 ? 0.0 : 2.0 + gap;
            if ( cycles <= least ) least = cycles, first = mate;
        }
        if ( first != free.end() ) {
            const Player blocker = *first;
            free.erase( first );
            return blocker;
        }
        const Vector2D aim = where.x > AREA_X ? Vector2D( -47.0, where.y * 0.5 ) : goal();
        where += ( aim - where ).setLengthVector( dribbleSpeed );
    }
    return nullptr;
}

/** Gives each opponent, the nearest to our goal first, to a free player. Says where we stand if we get one. */
template < class Homes >
bool marks( const rcsc::WorldModel & wm, const Homes & homes, std::vector< Player > free, Vector2D & where ) {
    const Vector2D ball = wm.ball().inertiaPoint( wm.interceptTable().opponentStep() );
    std::vector< Player > threats;
    for ( Player opponent : wm.theirPlayers() ) {
        if ( opponent != wm.interceptTable().firstOpponent() && opponent->posCount() <= 12 && ! opponent->goalie()
             && opponent->pos().dist( ball ) < 35.0 ) threats.push_back( opponent );
    }
    std::sort( threats.begin(), threats.end(),
               []( Player a, Player b ) { return a->pos().dist2( goal() ) < b->pos().dist2( goal() ); } );
    for ( Player threat : threats ) {
        const Vector2D man = threat->pos() + threat->vel();
        auto nearest = free.end();
        double least = 1e9;
        for ( auto mate = free.begin(); mate != free.end(); ++mate ) {
            const double fromHome = homes.getPosition( ( *mate )->unum() ).dist( man );
            const double cost = fromHome + ( *mate )->pos().dist( man );
            if ( fromHome <= setting( "mark" ) && cost < least ) least = cost, nearest = mate;
        }
        if ( nearest == free.end() ) continue;
        const int unum = ( *nearest )->unum();
        free.erase( nearest );
        if ( unum != wm.self().unum() ) continue;
        where = man + ( goal() - man ).setLengthVector( 0.7 ) + ( ball - man ).setLengthVector( 0.9 );
        // Away from the area a back keeps the line, and only follows his man across.
        if ( unum <= LAST_BACK && ball.x > AREA_X + 6.0 ) where.x = std::min( homes.getPosition( unum ).x, man.x - 1.5 );
        return true;
    }
    return false;
}

/** The onside place near `home` that is most open to a pass, and nearest to their goal. */
inline Vector2D openPlace( const rcsc::WorldModel & wm, const Vector2D & home, const Vector2D & ball ) {
    Vector2D best = home;
    double most = -1e9;
    for ( int n = 0; n <= 16; ++n ) {
        const Vector2D place = home + Vector2D::from_polar( setting( "support" ) * ( ( n + 7 ) / 8 ) / 2.0, 45.0 * n );
        if ( place.x > std::min( 50.0, wm.offsideLineX() - 0.7 ) || place.absY() > 32.0 || place.dist( ball ) < 5.0 ) continue;
        // The first metres of the lane are left out, since whoever presses the passer is in all of them.
        const rcsc::Segment2D lane( ball + ( place - ball ).setLengthVector( 3.0 ), place );
        double laneRoom = 4.0, room = 6.0;
        for ( const auto * opponent : wm.opponentsFromSelf() ) {
            laneRoom = std::min( laneRoom, lane.dist( opponent->pos() ) );
            room = std::min( room, place.dist( opponent->pos() ) );
        }
        const double score = laneRoom + 0.5 * room - 0.25 * place.dist( -goal() ) - 0.2 * place.dist( wm.self().pos() );
        if ( score > most ) most = score, best = place;
    }
    return best;
}

}

/** line, drop and width: moves the formation's places, which are in the order of the shirts. */
inline void reshape( const rcsc::WorldModel & wm, std::vector< rcsc::Vector2D > & places ) {
    using namespace detail;
    const auto mode = wm.gameMode().type();
    if ( mode == rcsc::GameMode::BeforeKickOff || mode == rcsc::GameMode::AfterGoal_
         || mode == rcsc::GameMode::KickOff_ || wm.gameMode().isPenaltyKickMode() ) return;
    for ( int unum = 2; unum <= static_cast< int >( places.size() ); ++unum ) {
        Vector2D & place = places[unum - 1];
        const bool forward = unum > LAST_MIDFIELDER;
        // Nobody is sent further into the area than he would go, since that only keeps the attackers onside.
        const double deepest = std::min( place.x, unum <= LAST_BACK ? AREA_X - 2.0 : forward ? AREA_X + 4.0 : AREA_X );
        place.x = std::max( deepest, place.x + ( forward ? -setting( "drop" ) : setting( "line" ) ) );
        if ( ! forward || setting( "drop" ) > 0.0 ) place.y *= 1.0 + setting( "width" ) / 100.0;
    }
}

/** block, mark, support and effort: changes where a player without the ball runs, how hard, and how near is near enough. */
template < class Homes >
void redirect( const rcsc::WorldModel & wm, const Homes & homes, rcsc::Vector2D & target, double & power, double & within ) {
    using namespace detail;
    if ( wm.gameMode().type() != rcsc::GameMode::PlayOn ) return;
    // Far from both goals, extra running is the first thing to save on.
    if ( overspent( wm ) && wm.ball().pos().absX() < 25.0 ) return;
    if ( ! defending( wm ) ) {
        const Vector2D ball = wm.ball().inertiaPoint( wm.interceptTable().teammateStep() );
        if ( setting( "support" ) <= 0.0 || wm.self().unum() <= LAST_BACK || target.dist( ball ) > 30.0 ) return;
        target = openPlace( wm, target, ball ), within = 0.8;
        if ( ball.x > 0.0 && wm.self().stamina() > 4500.0 ) power = 100.0;
        return;
    }
    std::vector< Player > free;
    for ( Player mate : wm.ourPlayers() ) {
        if ( mate->unum() > 1 && ! mate->goalie() && ! mate->isTackling() ) free.push_back( mate );
    }
    bool engaged = false;
    Vector2D where;
    for ( int n = 0; n < setting( "block" ) && ! engaged; ++n ) {
        const Player blocker = takeBlocker( wm, homes, free, where );
        engaged = blocker && blocker->unum() == wm.self().unum();
    }
    if ( ! engaged && setting( "mark" ) > 0.0 ) engaged = marks( wm, homes, free, where );
    if ( engaged ) target = where, within = 0.6;
    const double effort = engaged ? 1.0 : wm.ball().pos().x < 0.0 ? setting( "effort" ) / 100.0 : 0.0;
    if ( effort > 0.0 ) power = wm.self().getSafetyDashPower( power + ( 100.0 - power ) * effort );
}

/** wing and space: what to add to the worth of having the ball at a place, in metres of progress. */
inline double worth( const rcsc::Vector2D & ball, const rcsc::PlayerObject::Cont & opponents ) {
    if ( advice().settings.empty() ) return 0.0;
    double room = 8.0;
    for ( const auto * opponent : opponents ) room = std::min( room, opponent->pos().dist( ball ) );
    return ( ball.x < 36.0 ? setting( "wing" ) * ball.absY() / 34.0 : 0.0 ) + setting( "space" ) * room / 8.0;
}

/** stall: whether the taker of our restart should still wait, which rests the team and shortens the match. */
inline bool stalls( const rcsc::WorldModel & wm ) {
    return std::max( 0L, wm.time().cycle() - wm.lastSetPlayStartTime().cycle() ) < setting( "stall" );
}

}

#endif
