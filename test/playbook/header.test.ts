import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tacticGroup } from '../../src/coach/playbook/tactic.ts';
import { scratch } from '../support/cli.ts';

const librcsc = process.env.LIBRCSC;

const PROGRAM = `
#include "touchline.h"
#include <iostream>
int main( int count, char ** messages ) {
    rcsc::WorldModel wm;
    wm.updateGameMode( rcsc::GameMode( rcsc::GameMode::PlayOn, rcsc::NEUTRAL, rcsc::GameTime(), 0, 0 ), rcsc::GameTime() );
    for ( int n = 1; n < count; ++n ) {
        for ( const char * rest = messages[n]; *rest; ) rest += touchline::parsers()[0]->parse( rest );
        std::vector< rcsc::Vector2D > places( 11, rcsc::Vector2D( -20.0, 10.0 ) );
        touchline::reshape( wm, places );
        const auto & advice = touchline::advice();
        std::cout << advice.opponent << ' ' << advice.percent << ' ' << advice.tactic << ' ' << touchline::stalls( wm );
        for ( int unum : { 1, 2, 11 } ) std::cout << ' ' << places[unum - 1].x << ',' << places[unum - 1].y;
        std::cout << '\\n';
    }
}`;

it.skipIf(!librcsc)('the header changes nothing until a tactic is named, nor after it is taken back', () => {
  const [source, program] = ['main.cpp', 'main'].map((file) => join(scratch(), file));
  writeFileSync(source, PROGRAM);
  const library = [`-I${librcsc}/include`, `-L${librcsc}/lib`, `-Wl,-rpath,${librcsc}/lib`, '-lrcsc', '-lz'];
  execFileSync('g++', ['-std=c++17', '-Wall', '-Werror', '-Iteam', source, '-o', program, ...library]);
  const deep = tacticGroup('deep', { settings: { line: -30, width: -12.5, drop: 5, stall: 90 } });
  const messages = ['', `(opp A_b 97)${deep}(style left 63 12 86 38 7 9)`, '(opp unknown 0)(tactic none)'];
  expect(execFileSync(program, messages, { encoding: 'utf8' }).trim().split('\n')).toEqual([
    'unknown 0 none 0 -20,10 -20,10 -20,10',
    'A_b 97 deep 1 -20,10 -38,8.75 -25,8.75',
    'unknown 0 none 0 -20,10 -20,10 -20,10',
  ]);
});
