<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Vivarium</source>
        <translatorcomment>This whole file is model-translated: a language model wrote it, and no native speaker has reviewed it.</translatorcomment>
        <translation>Über Vivarium</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Vivarium %1&lt;/h3&gt;&lt;p&gt;An editor for Conway&apos;s Game of Life and its relatives.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence. Built with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Vivarium %1&lt;/h3&gt;&lt;p&gt;Ein Editor für Conways Spiel des Lebens und seine Verwandten.&lt;/p&gt;&lt;p&gt;Freie Software unter der MIT-Lizenz. Erstellt mit Qt %2.&lt;/p&gt;&lt;p&gt;Die deutsche Übersetzung stammt von einem Sprachmodell.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;About Vivarium</source>
        <translation>Über &amp;Vivarium</translation>
    </message>
</context>
<context>
    <name>Analyser</name>
    <message>
        <source>&amp;Identify</source>
        <translation>&amp;Bestimmen</translation>
    </message>
    <message>
        <source>&amp;Census</source>
        <translation>&amp;Zählung</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Identifying the selection</source>
        <translation>Auswahl wird bestimmt</translation>
    </message>
    <message>
        <source>Identifying the pattern</source>
        <translation>Muster wird bestimmt</translation>
    </message>
    <message>
        <source>The selection has no cells</source>
        <translation>Die Auswahl hat keine Zellen</translation>
    </message>
    <message>
        <source>There are no cells</source>
        <translation>Es gibt keine Zellen</translation>
    </message>
    <message>
        <source>Looked at</source>
        <translation>Untersucht</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Das ganze Muster</translation>
    </message>
    <message>
        <source>Taking a census</source>
        <translation>Zählung läuft</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc bricht ab.</translation>
    </message>
    <message>
        <source>What is this pattern?</source>
        <translation>Was ist dieses Muster?</translation>
    </message>
    <message>
        <source>Identify tells what the selection or the whole pattern is. Census runs the pattern until it settles, and counts its objects.</source>
        <translation>„Bestimmen“ sagt, was die Auswahl oder das ganze Muster ist. „Zählung“ lässt das Muster laufen, bis es zur Ruhe kommt, und zählt seine Objekte.</translation>
    </message>
    <message>
        <source>The pattern has been edited since this census.</source>
        <translation>Das Muster wurde seit dieser Zählung bearbeitet.</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>Neu zählen</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>The pattern is too large for a census.</source>
        <translation>Das Muster ist zu groß für eine Zählung.</translation>
    </message>
    <message>
        <source>The pattern never settles: it has a gun or a puffer in it.</source>
        <translation>Das Muster kommt nie zur Ruhe: Es enthält eine Kanone oder einen Puffer.</translation>
    </message>
    <message>
        <source>The pattern had not settled by generation %1, where the search ends.</source>
        <translation>Das Muster kam bis Generation %1, wo die Suche endet, nicht zur Ruhe.</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Oscillator of period %1</source>
        <translation>Oszillator mit Periode %1</translation>
    </message>
    <message>
        <source>Spaceship of period %1</source>
        <translation>Raumschiff mit Periode %1</translation>
    </message>
    <message>
        <source>Gun of period %1</source>
        <translation>Kanone mit Periode %1</translation>
    </message>
    <message>
        <source>Puffer of period %1</source>
        <translation>Puffer mit Periode %1</translation>
    </message>
    <message>
        <source>Dies at generation %1</source>
        <translation>Stirbt in Generation %1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 oblique</source>
        <translation>%1 schräg</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 orthogonal</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 diagonal</translation>
    </message>
    <message>
        <source>The selected cells never change.</source>
        <translation>Die ausgewählten Zellen ändern sich nie.</translation>
    </message>
    <message>
        <source>The selected cells do not change within %1 generations.</source>
        <translation>Die ausgewählten Zellen ändern sich innerhalb von %1 Generationen nicht.</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
</context>
<context>
    <name>Bars</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>CellAccess</name>
    <message>
        <source>This panel is for patterns of cells, not for continuous worlds.</source>
        <translation>Dieser Bereich ist für Muster aus Zellen, nicht für stetige Welten.</translation>
    </message>
</context>
<context>
    <name>CircuitControls</name>
    <message>
        <source>Click to switch this input</source>
        <translation>Klicken, um diesen Eingang umzuschalten</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>%1 umschalten</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Running: %1% of the limit</source>
        <translation>Lauf: %1 % der Obergrenze</translation>
    </message>
    <message>
        <source>Dies at generation %1.</source>
        <translation>Stirbt in Generation %1.</translation>
    </message>
    <message>
        <source>Settles at generation %1 into:</source>
        <translation>Kommt in Generation %1 zur Ruhe, mit:</translation>
    </message>
    <message>
        <source>Runs a pattern until it settles, and counts the objects that it leaves.</source>
        <translation>Lässt ein Muster laufen, bis es zur Ruhe kommt, und zählt die übrigen Objekte.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Prints the lifespan and the objects as one JSON object.</source>
        <translation>Gibt Lebensdauer und Objekte als ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>For the commands and their options, run: vivarium-cli --help</source>
        <translation>Befehle und Optionen zeigt: vivarium-cli --help</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Writes a pattern in the format that OUT&apos;s extension names.</source>
        <translation>Schreibt ein Muster in dem Format, das die Endung von ZIEL nennt.</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>ZIEL</translation>
    </message>
    <message>
        <source>Usage: vivarium-cli COMMAND [OPTIONS]</source>
        <translation>Aufruf: vivarium-cli BEFEHL [OPTIONEN]</translation>
    </message>
    <message>
        <source>Runs, converts and examines patterns of Conway&apos;s Life and its relatives.</source>
        <translation>Berechnet, konvertiert und untersucht Muster aus Conways Life und seinen Verwandten.</translation>
    </message>
    <message>
        <source>Show this help, or one command&apos;s part of it.</source>
        <translation>Zeigt diese Hilfe oder den Teil zu einem Befehl.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>The exit status is 0 on success, 1 for bad input or a failed job, and 2 for wrong usage.</source>
        <translation>Der Exit-Status ist 0 bei Erfolg, 1 bei fehlerhafter Eingabe oder Fehlschlag und 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>%1, from generation %2</source>
        <translation>%1, ab Generation %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Fires in each period:</source>
        <translation>Feuert in jeder Periode:</translation>
    </message>
    <message>
        <source>Searching: %1%</source>
        <translation>Suche: %1 %</translation>
    </message>
    <message>
        <source>Tells what kind of pattern it is, with its period, speed and name.</source>
        <translation>Nennt die Art eines Musters, mit Periode, Geschwindigkeit und Namen.</translation>
    </message>
    <message>
        <source>Prints the answer as one JSON object.</source>
        <translation>Gibt die Antwort als ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>The display cannot be opened.</source>
        <translation>Das Display kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>The command is written: %1 %2</source>
        <translation>Der Befehl lautet: %1 %2</translation>
    </message>
    <message>
        <source>The shader engine needs a display. Use another engine, or xvfb-run.</source>
        <translation>Die Shader-Engine braucht ein Display. Verwenden Sie eine andere Engine oder xvfb-run.</translation>
    </message>
    <message>
        <source>Reading: %1%</source>
        <translation>Lesen: %1 %</translation>
    </message>
    <message>
        <source>Writing: %1%</source>
        <translation>Schreiben: %1 %</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>This format cannot hold %1.</source>
        <translation>Dieses Format kann %1 nicht speichern.</translation>
    </message>
    <message>
        <source>There are no colours “%1”. Use one of: %2.</source>
        <translation>Es gibt keine Farben „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>--%1 takes a number of generations, such as 1000 or 1e9.</source>
        <translation>--%1 erwartet eine Zahl von Generationen, etwa 1000 oder 1e9.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 1 to %2.</source>
        <translation>--%1 erwartet eine ganze Zahl von 1 bis %2.</translation>
    </message>
    <message>
        <source>--zoom takes a whole number from 1 to %1, or 1/2, 1/4, 1/8 and so on.</source>
        <translation>--zoom erwartet eine ganze Zahl von 1 bis %1 oder 1/2, 1/4, 1/8 usw.</translation>
    </message>
    <message>
        <source>--loop sets the frames and the step itself.</source>
        <translation>--loop legt Bilder und Schrittweite selbst fest.</translation>
    </message>
    <message>
        <source>Name the picture with -o.</source>
        <translation>Benennen Sie das Bild mit -o.</translation>
    </message>
    <message>
        <source>Drawing: %1%</source>
        <translation>Zeichnen: %1 %</translation>
    </message>
    <message>
        <source>Draws a pattern as PNG, SVG, animated GIF or MP4.</source>
        <translation>Zeichnet ein Muster als PNG, SVG, animiertes GIF oder MP4.</translation>
    </message>
    <message>
        <source>The picture: .png, .svg, .gif or .mp4.</source>
        <translation>Das Bild: .png, .svg, .gif oder .mp4.</translation>
    </message>
    <message>
        <source>Generations before the first frame.</source>
        <translation>Generationen vor dem ersten Bild.</translation>
    </message>
    <message>
        <source>How many frames.</source>
        <translation>Anzahl der Bilder.</translation>
    </message>
    <message>
        <source>Generations from one frame to the next.</source>
        <translation>Generationen von einem Bild zum nächsten.</translation>
    </message>
    <message>
        <source>Pixels a cell: 1 to 64, or 1/2, 1/4 and so on.</source>
        <translation>Pixel pro Zelle: 1 bis 64 oder 1/2, 1/4 usw.</translation>
    </message>
    <message>
        <source>PIXELS</source>
        <translation>PIXEL</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Dead cells fade.</source>
        <translation>Tote Zellen verblassen.</translation>
    </message>
    <message>
        <source>A light background.</source>
        <translation>Ein heller Hintergrund.</translation>
    </message>
    <message>
        <source>Grid lines.</source>
        <translation>Gitterlinien.</translation>
    </message>
    <message>
        <source>Use this rule and grid instead of the file&apos;s.</source>
        <translation>Diese Regel und dieses Gitter statt derer der Datei.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>“%1” is not a number of generations, such as 1000, 1e9 or 2^64.</source>
        <translation>„%1“ ist keine Zahl von Generationen wie 1000, 1e9 oder 2^64.</translation>
    </message>
    <message>
        <source>There is no engine “%1”. Use auto, tiles, hashlife or shader.</source>
        <translation>Es gibt keine Engine „%1“. Verwenden Sie auto, tiles, hashlife oder shader.</translation>
    </message>
    <message>
        <source>Generation %1 of %2 (%3)</source>
        <translation>Generation %1 von %2 (%3)</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Generation: %1</source>
        <translation>Generation: %1</translation>
    </message>
    <message>
        <source>Population: %1</source>
        <translation>Population: %1</translation>
    </message>
    <message>
        <source>Bounds: %1 by %2, from x = %3, y = %4</source>
        <translation>Ausdehnung: %1 mal %2, ab x = %3, y = %4</translation>
    </message>
    <message>
        <source>Engine: %1, for %2 s</source>
        <translation>Engine: %1, %2 s lang</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message>
        <source>Interrupted at generation %1.</source>
        <translation>In Generation %1 unterbrochen.</translation>
    </message>
    <message>
        <source>Steps a pattern, and reports its generation, population and bounds.</source>
        <translation>Lässt ein Muster laufen und meldet Generation, Population und Ausdehnung.</translation>
    </message>
    <message>
        <source>How many more generations: 1000, 1e9, 2^64.</source>
        <translation>Wie viele weitere Generationen: 1000, 1e9, 2^64.</translation>
    </message>
    <message>
        <source>auto, tiles, hashlife, or shader (needs a display).</source>
        <translation>auto, tiles, hashlife oder shader (braucht ein Display).</translation>
    </message>
    <message>
        <source>ENGINE</source>
        <translation>ENGINE</translation>
    </message>
    <message>
        <source>At most this many threads, not one a core.</source>
        <translation>Höchstens so viele Threads statt eines pro Kern.</translation>
    </message>
    <message>
        <source>The engine&apos;s memory budget (%1).</source>
        <translation>Das Speicherbudget der Engine (%1).</translation>
    </message>
    <message>
        <source>Report as one JSON object.</source>
        <translation>Meldet alles als ein JSON-Objekt.</translation>
    </message>
    <message>
        <source>Replace FILE even if something in it is lost.</source>
        <translation>DATEI auch dann ersetzen, wenn etwas daraus verloren geht.</translation>
    </message>
    <message>
        <source>Replacing the input would lose %1. Write to another file, or give --force.</source>
        <translation>Beim Ersetzen der Eingabe ginge verloren: %1. Schreiben Sie in eine andere Datei, oder geben Sie --force an.</translation>
    </message>
    <message>
        <source>%1 is unchanged. The generation reached is in %2.</source>
        <translation>%1 ist unverändert. Die erreichte Generation steht in %2.</translation>
    </message>
    <message>
        <source>Write the result. Ctrl+C replaces no file.</source>
        <translation>Das Ergebnis schreiben. Strg+C ersetzt keine Datei.</translation>
    </message>
    <message>
        <source>Plain cells in place of the rule&apos;s icons.</source>
        <translation>Einfache Zellen statt der Symbole der Regel.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>%1, %2: %3, phase %4</source>
        <translation>%1, %2: %3, Phase %4</translation>
    </message>
    <message>
        <source>Only one of FILE and PART can be standard input.</source>
        <translation>Nur eines von DATEI und TEIL kann die Standardeingabe sein.</translation>
    </message>
    <message>
        <source>Only a million of the matches are listed.</source>
        <translation>Nur eine Million der Treffer wird aufgelistet.</translation>
    </message>
    <message>
        <source>Lists each copy of PART in FILE, in any orientation and phase, that no live cell touches.</source>
        <translation>Listet jede Kopie von TEIL in DATEI auf, die keine lebende Zelle berührt, in jeder Lage und Phase.</translation>
    </message>
    <message>
        <source>PART</source>
        <translation>TEIL</translation>
    </message>
    <message>
        <source>Prints the matches as one JSON object.</source>
        <translation>Gibt die Treffer als ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>FILE may be - for standard input. Its format is told by content:
%1, or gzip around one.
It may also be an image, a zip file, or one pattern in that, as in FILE.zip/NAME.
A pattern is written as %2, with or without .gz.</source>
        <translation>DATEI darf - für die Standardeingabe sein. Das Format wird am Inhalt erkannt:
%1, auch mit gzip gepackt.
Sie darf auch ein Bild, eine Zip-Datei oder ein Muster darin sein, wie in DATEI.zip/NAME.
Ein Muster wird als %2 geschrieben, mit oder ohne .gz.</translation>
    </message>
    <message>
        <source>Periods, with their cells: %1</source>
        <translation>Perioden, mit ihren Zellen: %1</translation>
    </message>
    <message>
        <source>The search met its limit at generation %1.</source>
        <translation>Die Suche hat bei Generation %1 ihre Grenze erreicht.</translation>
    </message>
    <message>
        <source>To go on, use --effort %1.</source>
        <translation>Mit --effort %1 geht sie weiter.</translation>
    </message>
    <message>
        <source>Searches N times as far before it gives up.</source>
        <translation>Sucht N-mal so weit, bevor aufgegeben wird.</translation>
    </message>
    <message>
        <source>Leave out labels, arrows and boxes.</source>
        <translation>Beschriftungen, Pfeile und Rahmen weglassen.</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>Das Skript wurde angehalten.</translation>
    </message>
    <message>
        <source>Runs Golly&apos;s Lua and Python scripts in order, on one set of layers.</source>
        <translation>Führt Gollys Lua- und Python-Skripte der Reihe nach auf denselben Ebenen aus.</translation>
    </message>
    <message>
        <source>Start with this pattern.</source>
        <translation>Mit diesem Muster beginnen.</translation>
    </message>
    <message>
        <source>PATTERN</source>
        <translation>MUSTER</translation>
    </message>
    <message>
        <source>The answer to the next g.getstring. May be repeated.</source>
        <translation>Die Antwort auf das nächste g.getstring. Darf wiederholt werden.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>Write the current layer at the end.</source>
        <translation>Am Ende die aktuelle Ebene schreiben.</translation>
    </message>
    <message>
        <source>Replace PATTERN even if something in it is lost.</source>
        <translation>MUSTER auch dann ersetzen, wenn etwas darin verloren geht.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 erwartet eines von: %2.</translation>
    </message>
    <message>
        <source>--%1 takes a colour, such as navy or #102030.</source>
        <translation>--%1 erwartet eine Farbe, etwa navy oder #102030.</translation>
    </message>
    <message>
        <source>--glow takes a whole number from 0 to %1.</source>
        <translation>--glow erwartet eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>--size takes a width and a height in pixels, such as 1920x1080.</source>
        <translation>--size erwartet Breite und Höhe in Pixeln, etwa 1920x1080.</translation>
    </message>
    <message>
        <source>The loop starts at generation %1, where the pattern begins to repeat.</source>
        <translation>Die Schleife beginnt bei Generation %1, ab der sich das Muster wiederholt.</translation>
    </message>
    <message>
        <source>The loop starts later, when the gun&apos;s stream has crossed the picture.</source>
        <translation>Die Schleife beginnt später, wenn der Strom der Kanone das Bild durchquert hat.</translation>
    </message>
    <message>
        <source>Frames a second: 20, or fewer for a short loop.</source>
        <translation>Bilder je Sekunde: 20, bei einer kurzen Schleife weniger.</translation>
    </message>
    <message>
        <source>One seamless period of an oscillator, a spaceship or a gun.</source>
        <translation>Eine nahtlose Periode eines Oszillators, eines Raumschiffs oder einer Kanone.</translation>
    </message>
    <message>
        <source>The picture&apos;s exact size in pixels.</source>
        <translation>Die genaue Größe des Bildes in Pixeln.</translation>
    </message>
    <message>
        <source>The colour of empty space.</source>
        <translation>Die Farbe des leeren Raums.</translation>
    </message>
    <message>
        <source>COLOUR</source>
        <translation>FARBE</translation>
    </message>
    <message>
        <source>The colour of trails.</source>
        <translation>Die Farbe der Spuren.</translation>
    </message>
    <message>
        <source>Light around the cells, from 0 to 100.</source>
        <translation>Licht um die Zellen, von 0 bis 100.</translation>
    </message>
    <message>
        <source>A continuous world is written as .json.</source>
        <translation>Eine stetige Welt wird als .json geschrieben.</translation>
    </message>
    <message>
        <source>its other creatures</source>
        <translation>ihre anderen Wesen</translation>
    </message>
    <message>
        <source>Which creature of a Lenia catalogue, from 1.</source>
        <translation>Welches Wesen eines Lenia-Katalogs, ab 1.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this kind of file.</source>
        <translation>--%1 gilt nicht für diese Art von Datei.</translation>
    </message>
    <message>
        <source>--%1 takes a side, or a width and a height, such as 256 or 320x200.</source>
        <translation>--%1 erwartet eine Seitenlänge oder Breite und Höhe, etwa 256 oder 320x200.</translation>
    </message>
    <message>
        <source>Stepping: %1%</source>
        <translation>Berechnen: %1 %</translation>
    </message>
    <message>
        <source>Generation %L1 on a torus of %2 × %3: mass %L4, centred at x %L5, y %L6</source>
        <translation>Generation %L1 auf einem Torus von %2 × %3: Masse %L4, Schwerpunkt bei x %L5, y %L6</translation>
    </message>
    <message>
        <source>For Lenia and SmoothLife, the size of the torus.</source>
        <translation>Für Lenia und SmoothLife die Größe des Torus.</translation>
    </message>
    <message>
        <source>Keep a creature in the middle.</source>
        <translation>Ein Wesen in der Mitte halten.</translation>
    </message>
    <message>
        <source>The file has something that the sum lacks. Write to another file, or give --force.</source>
        <translation>Die Datei enthält etwas, das der Summe fehlt. Schreiben Sie in eine andere Datei, oder geben Sie --force an.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be merged. %3</source>
        <translation>%1 und %2 lassen sich nicht zusammenführen. %3</translation>
    </message>
    <message>
        <source>Adds up the hauls of searches.</source>
        <translation>Addiert die Fänge von Suchen.</translation>
    </message>
    <message>
        <source>HAUL</source>
        <translation>FANG</translation>
    </message>
    <message>
        <source>Write the sum to this file.</source>
        <translation>Die Summe in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Prints the haul as one JSON object.</source>
        <translation>Gibt den Fang als ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>--threads takes a number from 1 to %1.</source>
        <translation>--threads erwartet eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>How many threads search. The default is one for each core.</source>
        <translation>Wie viele Threads suchen. Vorgabe ist einer je Kern.</translation>
    </message>
    <message>
        <source>Runs random soups, and counts the objects that they leave.</source>
        <translation>Lässt Zufallssuppen laufen und zählt die Objekte, die sie hinterlassen.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to 10^18, in digits alone, not “%2”.</source>
        <translation>--%1 erwartet eine ganze Zahl von 0 bis 10^18, nur aus Ziffern, nicht „%2“.</translation>
    </message>
    <message>
        <source>It has soups %1 of root %2.</source>
        <translation>Sie enthält die Suppen %1 der Wurzel %2.</translation>
    </message>
    <message>
        <source>This search cannot resume the file. %1 Write to another file, or give --force.</source>
        <translation>Diese Suche kann die Datei nicht fortsetzen. %1 Schreiben Sie in eine andere Datei, oder geben Sie --force an.</translation>
    </message>
    <message>
        <source>Soups: %1   A second: %2   Kinds of object: %3</source>
        <translation>Suppen: %1   Pro Sekunde: %2   Objektarten: %3</translation>
    </message>
    <message>
        <source>Replace HAUL even if soups in it are lost.</source>
        <translation>FANG auch dann ersetzen, wenn Suppen darin verloren gehen.</translation>
    </message>
    <message>
        <source>The rule. The default is B3/S23.</source>
        <translation>Die Regel. Vorgabe ist B3/S23.</translation>
    </message>
    <message>
        <source>C1 (the default), D2_+1, D8_1 or another of Catagolue&apos;s.</source>
        <translation>C1 (Vorgabe), D2_+1, D8_1 oder eine andere von Catagolue.</translation>
    </message>
    <message>
        <source>The root of the soups&apos; seeds. The default is that of HAUL, or a random one.</source>
        <translation>Die Wurzel der Startwerte. Vorgabe ist die von FANG oder eine zufällige.</translation>
    </message>
    <message>
        <source>ROOT</source>
        <translation>WURZEL</translation>
    </message>
    <message>
        <source>The number of the first soup. The default is 0.</source>
        <translation>Die Nummer der ersten Suppe. Vorgabe ist 0.</translation>
    </message>
    <message>
        <source>How many soups to search. The default is to go on until Ctrl+C.</source>
        <translation>Wie viele Suppen durchsucht werden. Ohne Angabe geht es bis Strg+C weiter.</translation>
    </message>
    <message>
        <source>Keep the haul in this file, or resume it from there.</source>
        <translation>Den Fang in dieser Datei führen oder von dort fortsetzen.</translation>
    </message>
    <message>
        <source>A haul is saved again and again, so it needs a plain file.</source>
        <translation>Ein Fang wird immer wieder gespeichert und braucht daher eine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Most soups explode under this rule, so the search is slow and will find little.</source>
        <translation>Unter dieser Regel explodieren die meisten Suppen, daher ist die Suche langsam und findet wenig.</translation>
    </message>
    <message>
        <source>Interrupted after %1 of %2 soups.</source>
        <translation>Nach %1 von %2 Suppen unterbrochen.</translation>
    </message>
    <message>
        <source>%1 %2. Soups: %3. Objects: %4. Kinds of object: %5. Seconds: %6.</source>
        <translation>%1 %2. Suppen: %3. Objekte: %4. Objektarten: %5. Sekunden: %6.</translation>
    </message>
    <message>
        <source>Runs “vivarium-cli search” on all the ranks that mpirun or srun starts.</source>
        <translation>Führt „vivarium-cli search“ auf allen Rängen aus, die mpirun oder srun startet.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>C&amp;opy As</source>
        <translation>K&amp;opieren als</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Open Clip&amp;board</source>
        <translation>&amp;Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Nichts wurde kopiert. %1</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Copy without some of its details?</source>
        <translation>Ohne einige Angaben kopieren?</translation>
    </message>
    <message>
        <source>The %1 format cannot hold: %2.</source>
        <translation>Das Format %1 kann Folgendes nicht speichern: %2.</translation>
    </message>
    <message>
        <source>Copy as RLE</source>
        <translation>Als RLE kopieren</translation>
    </message>
    <message>
        <source>Copy Anyway</source>
        <translation>Trotzdem kopieren</translation>
    </message>
    <message>
        <source>The clipboard holds no text and no picture.</source>
        <translation>Die Zwischenablage enthält weder Text noch Bild.</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>An gleicher Stelle einfügen</translation>
    </message>
</context>
<context>
    <name>Closer</name>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Quit during an export?</source>
        <translation>Während eines Exports beenden?</translation>
    </message>
    <message>
        <source>Its file will not be written.</source>
        <translation>Seine Datei wird dann nicht geschrieben.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>They will be lost if you close it without saving.</source>
        <translation>Beim Schließen ohne Speichern gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Quit while a script runs?</source>
        <translation>Beenden, während ein Skript läuft?</translation>
    </message>
    <message>
        <source>What it has not shown yet will be lost.</source>
        <translation>Was es noch nicht gezeigt hat, geht verloren.</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Befehle durchsuchen</translation>
    </message>
</context>
<context>
    <name>Comparer</name>
    <message>
        <source>Align automatically</source>
        <translation>Automatisch ausrichten</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Next &amp;Difference</source>
        <translation>Nächster &amp;Unterschied</translation>
    </message>
    <message>
        <source>Pre&amp;vious Difference</source>
        <translation>V&amp;origer Unterschied</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Pause to see the differences</source>
        <translation>Anhalten, um die Unterschiede zu sehen</translation>
    </message>
    <message>
        <source>This tab&apos;s file, as saved</source>
        <translation>Gespeicherte Datei dieses Tabs</translation>
    </message>
    <message>
        <source>Tab: %1</source>
        <translation>Tab: %1</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Datei: %1</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Nichts zum Vergleichen</translation>
    </message>
    <message>
        <source>Save this tab, open another, or choose a file above.</source>
        <translation>Speichern Sie diesen Tab, öffnen Sie einen weiteren oder wählen Sie oben eine Datei.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Cannot compare</source>
        <translation>Kein Vergleich möglich</translation>
    </message>
    <message>
        <source>The cells are the same</source>
        <translation>Die Zellen sind gleich</translation>
    </message>
    <message>
        <source>The cells differ</source>
        <translation>Die Zellen unterscheiden sich</translation>
    </message>
    <message>
        <source>Aligned by moving the other by %1 in x and %2 in y.</source>
        <translation>Das andere wurde dazu um %1 in x und %2 in y verschoben.</translation>
    </message>
    <message>
        <source>The other is at generation %1.</source>
        <translation>Das andere steht bei Generation %1.</translation>
    </message>
    <message>
        <source>The other has the rule %1.</source>
        <translation>Das andere hat die Regel %1.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Nur die ersten %1 sind aufgelistet.</translation>
    </message>
    <message>
        <source>Only here: %1</source>
        <translation>Nur hier: %1</translation>
    </message>
    <message>
        <source>Only in the other: %1</source>
        <translation>Nur im anderen: %1</translation>
    </message>
    <message>
        <source>In different states: %1</source>
        <translation>In verschiedenen Zuständen: %1</translation>
    </message>
</context>
<context>
    <name>ConsoleDock</name>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>Ausgabe der Skripte</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Line to run</source>
        <translation>Auszuführende Zeile</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
</context>
<context>
    <name>Creatures</name>
    <message>
        <source>Gliders</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Circlers and wanderers</source>
        <translation>Kreisende und Wanderer</translation>
    </message>
    <message>
        <source>Staying in place</source>
        <translation>Ortsfeste</translation>
    </message>
    <message>
        <source>Several channels</source>
        <translation>Mehrere Kanäle</translation>
    </message>
</context>
<context>
    <name>DiskWatch</name>
    <message>
        <source>“%1” is gone from the disk. Save to keep it.</source>
        <translation>„%1“ ist vom Datenträger verschwunden. Speichern Sie, um es zu behalten.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Reload sets your edits aside; Undo brings them back.</source>
        <translation>„%1“ wurde auf dem Datenträger geändert. „Neu laden“ legt Ihre Änderungen beiseite; „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>„%1“ wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meines behalten</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>A script is working on this pattern. Esc stops it.</source>
        <translation>Ein Skript arbeitet an diesem Muster. Esc hält es an.</translation>
    </message>
</context>
<context>
    <name>DocumentTabs</name>
    <message>
        <source>Open patterns</source>
        <translation>Offene Muster</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Vorheriger Tab</translation>
    </message>
    <message>
        <source>Duplicate Tab</source>
        <translation>Tab duplizieren</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
</context>
<context>
    <name>DragTool</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>Drops</name>
    <message>
        <source>“%1” is a link, and Vivarium downloads nothing. Drop the file itself, or its text.</source>
        <translation>„%1“ ist ein Link, und Vivarium lädt nichts herunter. Legen Sie die Datei selbst oder ihren Text ab.</translation>
    </message>
    <message>
        <source>What was dropped is neither a file nor text.</source>
        <translation>Das Abgelegte ist weder eine Datei noch Text.</translation>
    </message>
    <message>
        <source>the dropped text</source>
        <translation>Abgelegter Text</translation>
    </message>
    <message>
        <source>the dropped picture</source>
        <translation>Abgelegtes Bild</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Cells this far from the origin cannot be moved.</source>
        <translation>Zellen so weit vom Ursprung lassen sich nicht verschieben.</translation>
    </message>
    <message>
        <source>A pattern of %1 × %2 cells does not fit this grid.</source>
        <translation>Ein Muster von %1 × %2 Zellen passt nicht in dieses Gitter.</translation>
    </message>
    <message>
        <source>The pattern uses state %1, which the rule %2 lacks.</source>
        <translation>Das Muster verwendet den Zustand %1, den die Regel %2 nicht hat.</translation>
    </message>
    <message>
        <source>%1 × %2 cells are too many to fill at random. The limit is about a billion.</source>
        <translation>%1 × %2 Zellen sind zu viele zum zufälligen Füllen. Die Grenze liegt bei etwa einer Milliarde.</translation>
    </message>
    <message>
        <source>Cells this far from the origin cannot be edited.</source>
        <translation>Zellen so weit vom Ursprung lassen sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>On hexagons and triangles, at most %1 million cells can be turned or mirrored, within 2^%2 cells of the origin.</source>
        <translation>Auf Sechsecken und Dreiecken lassen sich höchstens %1 Millionen Zellen drehen oder spiegeln, bis 2^%2 Zellen vom Ursprung entfernt.</translation>
    </message>
    <message>
        <source>With symmetry on hexagons or triangles, a figure can have at most %1 cells.</source>
        <translation>Mit Symmetrie auf Sechsecken oder Dreiecken kann eine Figur höchstens %1 Zellen haben.</translation>
    </message>
    <message>
        <source>A pattern can have %1 labels, arrows and boxes, and %2 bookmarks.</source>
        <translation>Ein Muster kann %1 Beschriftungen, Pfeile und Rahmen sowie %2 Lesezeichen haben.</translation>
    </message>
    <message>
        <source>Labels and bookmarks must lie within 10^12 cells of the origin.</source>
        <translation>Beschriftungen und Lesezeichen dürfen höchstens 10^12 Zellen vom Ursprung entfernt sein.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>Nichts ist ausgewählt.</translation>
    </message>
    <message>
        <source>The rule has no state %1.</source>
        <translation>Die Regel hat keinen Zustand %1.</translation>
    </message>
    <message>
        <source>This area is not enclosed. Select the part of it to fill.</source>
        <translation>Diese Fläche ist nicht umschlossen. Wählen Sie den Teil aus, der gefüllt werden soll.</translation>
    </message>
    <message>
        <source>A flood fill covers at most %1 cells.</source>
        <translation>Eine Flächenfüllung erfasst höchstens %1 Zellen.</translation>
    </message>
    <message>
        <source>There are no cells to tile with.</source>
        <translation>Es gibt keine Zellen zum Kacheln.</translation>
    </message>
    <message>
        <source>The selection is too large to tile.</source>
        <translation>Die Auswahl ist zu groß zum Kacheln.</translation>
    </message>
    <message>
        <source>The pattern is larger than the selection.</source>
        <translation>Das Muster ist größer als die Auswahl.</translation>
    </message>
    <message>
        <source>There can be 1 to %1 copies.</source>
        <translation>Möglich sind 1 bis %1 Kopien.</translation>
    </message>
    <message>
        <source>Under this rule, copies must differ by an even number of generations.</source>
        <translation>Unter dieser Regel müssen sich Kopien um eine gerade Zahl von Generationen unterscheiden.</translation>
    </message>
    <message>
        <source>Only %1 copies fit this grid.</source>
        <translation>Nur %1 Kopien passen in dieses Gitter.</translation>
    </message>
    <message>
        <source>The selection is too large for a torus.</source>
        <translation>Die Auswahl ist zu groß für einen Torus.</translation>
    </message>
    <message>
        <source>This rule needs a torus of at least %1 × %2 cells.</source>
        <translation>Diese Regel braucht einen Torus von mindestens %1 × %2 Zellen.</translation>
    </message>
    <message>
        <source>Only a still life, an oscillator or a spaceship can be wound back.</source>
        <translation>Nur ein Stillleben, ein Oszillator oder ein Raumschiff lässt sich zurückspulen.</translation>
    </message>
    <message>
        <source>Only a spaceship has a lane to slide along.</source>
        <translation>Nur ein Raumschiff hat eine Bahn, auf der es gleiten kann.</translation>
    </message>
    <message>
        <source>Only History and Super rules have trails and marks.</source>
        <translation>Nur History- und Super-Regeln haben Spuren und Markierungen.</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>Change Rule to %1</source>
        <translation>Regel in %1 ändern</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Alles löschen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurück zur gespeicherten Fassung</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Change Phase</source>
        <translation>Phase ändern</translation>
    </message>
    <message>
        <source>Change Paste Mode</source>
        <translation>Einfügemodus ändern</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>Generation festlegen</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Gleiten</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The shader engine needs a display with OpenGL 3.3.</source>
        <translation>Die Shader-Engine braucht ein Display mit OpenGL 3.3.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>HashLife</source>
        <translation>HashLife</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
</context>
<context>
    <name>Explaining</name>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>state %1, %2</source>
        <translation>Zustand %1, %2</translation>
    </message>
    <message>
        <source>it stays in %1</source>
        <translation>Sie bleibt in %1</translation>
    </message>
    <message>
        <source>it goes to %1</source>
        <translation>Sie wechselt in %1</translation>
    </message>
    <message>
        <source>it survives</source>
        <translation>Sie überlebt</translation>
    </message>
    <message>
        <source>it is born</source>
        <translation>Sie wird geboren</translation>
    </message>
    <message>
        <source>it stays dead</source>
        <translation>Sie bleibt tot</translation>
    </message>
    <message>
        <source>it starts to die</source>
        <translation>Sie beginnt zu sterben</translation>
    </message>
    <message>
        <source>it dies</source>
        <translation>Sie stirbt</translation>
    </message>
    <message>
        <source>1 live neighbour</source>
        <translation>1 lebender Nachbar</translation>
    </message>
    <message>
        <source>%L1 live neighbours</source>
        <translation>%L1 lebende Nachbarn</translation>
    </message>
    <message>
        <source>%1, too few</source>
        <translation>%1, zu wenig</translation>
    </message>
    <message>
        <source>%1, too many</source>
        <translation>%1, zu viele</translation>
    </message>
    <message>
        <source>%1, in this arrangement</source>
        <translation>%1, in dieser Anordnung</translation>
    </message>
    <message>
        <source>The weights in its neighbourhood add up to %L1</source>
        <translation>Die Gewichte in ihrer Nachbarschaft ergeben %L1</translation>
    </message>
    <message>
        <source>Its block of four, with %1 alive, is replaced as a whole</source>
        <translation>Ihr Viererblock, in dem %1 leben, wird als Ganzes ersetzt</translation>
    </message>
    <message>
        <source>Line %1 of the table matches, “%2”</source>
        <translation>Zeile %1 der Tabelle passt, „%2“</translation>
    </message>
    <message>
        <source>No line of the table matches</source>
        <translation>Keine Zeile der Tabelle passt</translation>
    </message>
    <message>
        <source>With its neighbours in these states</source>
        <translation>Mit ihren Nachbarn in diesen Zuständen</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>Nie wird eine Zelle geboren.</translation>
    </message>
    <message>
        <source>A dead cell is born if its count is %1.</source>
        <translation>Eine tote Zelle wird geboren, wenn ihre Zahl %1 ist.</translation>
    </message>
    <message>
        <source>No live cell survives.</source>
        <translation>Keine lebende Zelle überlebt.</translation>
    </message>
    <message>
        <source>A live cell survives if its count is %1, and otherwise dies.</source>
        <translation>Eine lebende Zelle überlebt, wenn ihre Zahl %1 ist, und stirbt sonst.</translation>
    </message>
    <message>
        <source>That holds in even generations. In odd ones: %1</source>
        <translation>Das gilt in geraden Generationen. In ungeraden: %1</translation>
    </message>
    <message>
        <source>Dying takes more generations (%1), in which the cell is not alive and cannot be born.</source>
        <translation>Das Sterben dauert weitere Generationen (%1), in denen die Zelle nicht lebt und nicht geboren werden kann.</translation>
    </message>
    <message>
        <source>Empty space comes alive, so what is shown is the cells that differ from it.</source>
        <translation>Der leere Raum wird lebendig; gezeigt werden daher die Zellen, die sich von ihm unterscheiden.</translation>
    </message>
    <message>
        <source>Each cell counts how many of its %L1 neighbours are alive.</source>
        <translation>Jede Zelle zählt, wie viele ihrer %L1 Nachbarn leben.</translation>
    </message>
    <message>
        <source>What becomes of a cell depends on which of its neighbours are alive, and not only on how many.</source>
        <translation>Was aus einer Zelle wird, hängt davon ab, welche ihrer Nachbarn leben, und nicht nur davon, wie viele.</translation>
    </message>
    <message>
        <source>Each cell&apos;s count is the sum of the weights of the live cells within a distance of %1.</source>
        <translation>Die Zahl jeder Zelle ist die Summe der Gewichte der lebenden Zellen bis zum Abstand %1.</translation>
    </message>
    <message>
        <source>A live cell counts itself too.</source>
        <translation>Eine lebende Zelle zählt sich selbst mit.</translation>
    </message>
    <message>
        <source>The grid is cut into blocks of four cells, and each is replaced as a whole. The cuts move by one cell in each generation.</source>
        <translation>Das Gitter wird in Blöcke aus vier Zellen geteilt, und jeder wird als Ganzes ersetzt. Die Schnitte wandern in jeder Generation um eine Zelle.</translation>
    </message>
    <message>
        <source>The further states are trails, marks, or cells that act on their neighbours.</source>
        <translation>Die weiteren Zustände sind Spuren, Markierungen oder Zellen, die auf ihre Nachbarn wirken.</translation>
    </message>
    <message>
        <source>A table gives each cell&apos;s next state, of %1, from its own and its neighbours&apos;.</source>
        <translation>Eine Tabelle bestimmt den nächsten der %1 Zustände jeder Zelle aus ihrem eigenen und denen ihrer Nachbarn.</translation>
    </message>
    <message>
        <source>It is dying, and is gone next, whatever its neighbours do.</source>
        <translation>Sie stirbt und ist als Nächstes fort, was ihre Nachbarn auch tun.</translation>
    </message>
    <message>
        <source>It is dying, and goes on with that, whatever its neighbours do.</source>
        <translation>Sie stirbt weiter, was ihre Nachbarn auch tun.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The picture would pass the limit of %1 pixels a side and %2 million in all. Choose a smaller zoom.</source>
        <translation>Das Bild überschritte die Grenze von %1 Pixeln pro Seite und %2 Millionen insgesamt. Wählen Sie einen kleineren Zoom.</translation>
    </message>
    <message>
        <source>The pattern does not repeat with period %1, so it makes no loop.</source>
        <translation>Das Muster wiederholt sich nicht mit Periode %1 und ergibt daher keine Schleife.</translation>
    </message>
    <message>
        <source>A film has from 1 to %1 frames.</source>
        <translation>Ein Film hat 1 bis %1 Bilder.</translation>
    </message>
    <message>
        <source>There is not enough memory for this GIF.</source>
        <translation>Der Speicher reicht für dieses GIF nicht aus.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The video cannot be kept in the temporary folder: %1</source>
        <translation>Das Video lässt sich nicht im temporären Ordner ablegen: %1</translation>
    </message>
    <message>
        <source>MP4 needs ffmpeg. Install it with “sudo apt install ffmpeg” or from ffmpeg.org, or export a GIF.</source>
        <translation>MP4 braucht ffmpeg. Installieren Sie es mit „sudo apt install ffmpeg“ oder von ffmpeg.org, oder exportieren Sie ein GIF.</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>Der Speicher reicht für dieses Bild nicht aus.</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>The name must end in .png, .svg, .gif or .mp4.</source>
        <translation>Der Name muss auf .png, .svg, .gif oder .mp4 enden.</translation>
    </message>
    <message>
        <source>A %1 file holds one frame. Use .gif or .mp4 for more.</source>
        <translation>Eine %1-Datei fasst ein Bild. Verwenden Sie für mehrere .gif oder .mp4.</translation>
    </message>
    <message>
        <source>This ffmpeg has no H.264 encoder (libx264 or libopenh264). Install one that has, or export a GIF.</source>
        <translation>Dieses ffmpeg hat keinen H.264-Encoder (libx264 oder libopenh264). Installieren Sie eines, das ihn hat, oder exportieren Sie ein GIF.</translation>
    </message>
    <message>
        <source>The gun&apos;s streams take too long to cross this picture. Choose a larger zoom.</source>
        <translation>Die Ströme der Kanone brauchen zu lange, um dieses Bild zu durchqueren. Wählen Sie einen größeren Zoom.</translation>
    </message>
    <message>
        <source>A loop needs an oscillator, a spaceship or a gun, and none was found.</source>
        <translation>Eine Schleife braucht einen Oszillator, ein Raumschiff oder eine Kanone, und nichts davon wurde gefunden.</translation>
    </message>
    <message>
        <source>A continuous world has no shapes for SVG. Use .png, .gif or .mp4.</source>
        <translation>Eine stetige Welt hat keine Formen für SVG. Verwenden Sie .png, .gif oder .mp4.</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>“%1” was not exported. %2</source>
        <translation>„%1“ wurde nicht exportiert. %2</translation>
    </message>
    <message>
        <source>Exported “%1” to %2.</source>
        <translation>„%1“ wurde nach %2 exportiert.</translation>
    </message>
</context>
<context>
    <name>ExtinctionWatch</name>
    <message>
        <source>Finding the last generation</source>
        <translation>Letzte Generation suchen</translation>
    </message>
    <message>
        <source>No cell is left at generation %1, so the run has paused. %2 goes back to its start.</source>
        <translation>Bei Generation %1 ist keine Zelle mehr übrig, daher wurde der Lauf angehalten. %2 führt zu seinem Anfang zurück.</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>apgcode</source>
        <translation>apgcode</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilität</translation>
    </message>
    <message>
        <source>%1, strict %2</source>
        <translation>%1, strikt %2</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Minimum rule</source>
        <translation>Kleinste Regel</translation>
    </message>
    <message>
        <source>Maximum rule</source>
        <translation>Größte Regel</translation>
    </message>
    <message>
        <source>Isotropic minimum</source>
        <translation>Kleinste isotrope</translation>
    </message>
    <message>
        <source>Isotropic maximum</source>
        <translation>Größte isotrope</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Firing period</source>
        <translation>Schussperiode</translation>
    </message>
    <message>
        <source>Fires towards</source>
        <translation>Schießt nach</translation>
    </message>
</context>
<context>
    <name>FieldCommands</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>World Si&amp;ze…</source>
        <translation>Welt&amp;größe…</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>die Zwischenablage</translation>
    </message>
    <message>
        <source>the dropped text</source>
        <translation>Abgelegter Text</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Nichts wurde kopiert. %1</translation>
    </message>
    <message>
        <source>This creature has another rule, and may not live in this one.</source>
        <translation>Dieses Wesen hat eine andere Regel und lebt in dieser vielleicht nicht.</translation>
    </message>
    <message>
        <source>Use Its Rule</source>
        <translation>Seine Regel verwenden</translation>
    </message>
    <message>
        <source>World Size</source>
        <translation>Weltgröße</translation>
    </message>
    <message>
        <source>The creatures stay in the middle. What no longer fits is cut off.</source>
        <translation>Die Wesen bleiben in der Mitte. Was nicht mehr passt, wird abgeschnitten.</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
</context>
<context>
    <name>FieldEditor</name>
    <message>
        <source>Lenia</source>
        <translation>Lenia</translation>
    </message>
    <message>
        <source>Lenia and SmoothLife</source>
        <translation>Lenia und SmoothLife</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Wesen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>Lenia Creatures</source>
        <translation>Lenia-Wesen</translation>
    </message>
    <message>
        <source>continuous smoothlife orbium library</source>
        <translation>stetig kontinuierlich smoothlife orbium bibliothek</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
</context>
<context>
    <name>FieldLabels</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Fill with Noise</source>
        <translation>Mit Rauschen füllen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Außen löschen</translation>
    </message>
    <message>
        <source>Add a Creature</source>
        <translation>Wesen hinzufügen</translation>
    </message>
    <message>
        <source>Change the Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Resize the World</source>
        <translation>Weltgröße ändern</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>A world has from 1 to %1 cells, counting each channel.</source>
        <translation>Eine Welt hat 1 bis %1 Zellen, wobei jeder Kanal zählt.</translation>
    </message>
    <message>
        <source>The cells need a world of at least %1 × %2.</source>
        <translation>Die Zellen brauchen eine Welt von mindestens %1 × %2.</translation>
    </message>
    <message>
        <source>&quot;R&quot; makes the kernel %1 cells across, which is wider than this world of %2 × %3.</source>
        <translation>Mit &quot;R&quot; ist der Kern %1 Zellen breit, also breiter als diese Welt von %2 × %3.</translation>
    </message>
    <message>
        <source>A kernel has no weight at any cell. Make &quot;R&quot; or &quot;b&quot; larger.</source>
        <translation>Ein Kern hat an keiner Zelle Gewicht. Vergrößern Sie &quot;R&quot; oder &quot;b&quot;.</translation>
    </message>
    <message>
        <source>This creature has three or four dimensions. Vivarium runs two.</source>
        <translation>Dieses Wesen hat drei oder vier Dimensionen. Vivarium berechnet zwei.</translation>
    </message>
    <message>
        <source>&quot;cells&quot; has something that is no level in row %1.</source>
        <translation>&quot;cells&quot; enthält in Zeile %1 etwas, das kein Wert ist.</translation>
    </message>
    <message>
        <source>This world was saved by a later release of Vivarium.</source>
        <translation>Diese Welt wurde mit einer neueren Version von Vivarium gespeichert.</translation>
    </message>
    <message>
        <source>The exact cells in &quot;vivarium&quot; are damaged. Remove that field to open the rounded ones.</source>
        <translation>Die genauen Zellen in &quot;vivarium&quot; sind beschädigt. Entfernen Sie dieses Feld, um die gerundeten zu öffnen.</translation>
    </message>
    <message>
        <source>&quot;cells&quot; must be a text, or one for each of up to %1 channels.</source>
        <translation>&quot;cells&quot; muss ein Text sein, oder je einer für bis zu %1 Kanäle.</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Das ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>This file has no creature with &quot;params&quot; and &quot;cells&quot;.</source>
        <translation>Diese Datei enthält kein Wesen mit &quot;params&quot; und &quot;cells&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 1 to %2.</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl von 1 bis %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number above 0, and at most %2.</source>
        <translation>&quot;%1&quot; muss eine Zahl über 0 und höchstens %2 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2.</source>
        <translation>&quot;%1&quot; muss eine Zahl von 0 bis %2 sein.</translation>
    </message>
    <message>
        <source>&quot;b&quot; must be up to %1 heights, as in &quot;1/2,1,2/3&quot;.</source>
        <translation>&quot;b&quot; muss aus bis zu %1 Höhen bestehen, wie in &quot;1/2,1,2/3&quot;.</translation>
    </message>
    <message>
        <source>&quot;params&quot; must hold from 1 to %1 kernels.</source>
        <translation>&quot;params&quot; muss 1 bis %1 Kerne enthalten.</translation>
    </message>
    <message>
        <source>&quot;c&quot; must be two channels from 0 to %1.</source>
        <translation>&quot;c&quot; muss zwei Kanäle von 0 bis %1 nennen.</translation>
    </message>
    <message>
        <source>&quot;time&quot; must be &quot;discrete&quot; or &quot;smooth&quot;.</source>
        <translation>&quot;time&quot; muss &quot;discrete&quot; oder &quot;smooth&quot; sein.</translation>
    </message>
    <message>
        <source>Under SmoothLife, &quot;cells&quot; has one channel.</source>
        <translation>Unter SmoothLife hat &quot;cells&quot; einen Kanal.</translation>
    </message>
    <message>
        <source>This creature is in the dialect of LeniaF, with &quot;model&quot; and &quot;rings&quot;, which Vivarium does not run.</source>
        <translation>Dieses Wesen ist im Dialekt von LeniaF geschrieben, mit &quot;model&quot; und &quot;rings&quot;, den Vivarium nicht berechnet.</translation>
    </message>
    <message>
        <source>The shader engine needs OpenGL 3.3.</source>
        <translation>Die Shader-Engine braucht OpenGL 3.3.</translation>
    </message>
    <message>
        <source>There is not enough memory for this world.</source>
        <translation>Für diese Welt reicht der Speicher nicht.</translation>
    </message>
</context>
<context>
    <name>FigureTool</name>
    <message>
        <source>Drag: draw a line  ·  Shift: keep to 45°  ·  Ctrl: erase</source>
        <translation>Ziehen: Linie zeichnen  ·  Umschalt: 45°-Schritte  ·  Strg: radieren</translation>
    </message>
    <message>
        <source>Drag: draw a rectangle  ·  Shift: square  ·  Ctrl: erase</source>
        <translation>Ziehen: Rechteck zeichnen  ·  Umschalt: Quadrat  ·  Strg: radieren</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>„%1“ gibt es schon.</translation>
    </message>
    <message>
        <source>Replacing it destroys what it holds.</source>
        <translation>Beim Ersetzen geht ihr Inhalt verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>“%1” does not match the format, %2.</source>
        <translation>„%1“ passt nicht zum Format %2.</translation>
    </message>
    <message>
        <source>For another format, cancel and choose it first.</source>
        <translation>Für ein anderes Format brechen Sie ab und wählen es zuerst.</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>„%1“ exportieren</translation>
    </message>
    <message>
        <source>Lenia and SmoothLife</source>
        <translation>Lenia und SmoothLife</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Der Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MB, unpacked.</source>
        <translation>Die Eingabe überschreitet entpackt die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Der Speicher reicht für diese Datei nicht aus.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The gzip data ends early: the file is cut short.</source>
        <translation>Die gzip-Daten enden vorzeitig: Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The gzip data is damaged.</source>
        <translation>Die gzip-Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>The file cannot be replaced. Another program may have it open.</source>
        <translation>Die Datei lässt sich nicht ersetzen. Vielleicht hat ein anderes Programm sie geöffnet.</translation>
    </message>
</context>
<context>
    <name>FillCommands</name>
    <message>
        <source>Cl&amp;ear All</source>
        <translation>Alles lös&amp;chen</translation>
    </message>
    <message>
        <source>Custom Ran&amp;dom Fill…</source>
        <translation>Zufällig &amp;füllen mit Optionen…</translation>
    </message>
    <message>
        <source>Fills the selection.</source>
        <translation>Füllt die Auswahl.</translation>
    </message>
    <message>
        <source>Fills the whole grid.</source>
        <translation>Füllt das ganze Gitter.</translation>
    </message>
    <message>
        <source>Fills the view.</source>
        <translation>Füllt die Ansicht.</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>Zufällig füllen</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Fi&amp;nd</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>&amp;Find Copies</source>
        <translation>Kopien &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Replace Copies</source>
        <translation>Kopien &amp;ersetzen</translation>
    </message>
    <message>
        <source>&amp;Next Match</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>&amp;Previous Match</source>
        <translation>Voriger &amp;Treffer</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Replace matches</source>
        <translation>Treffer ersetzen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Pause to see the matches</source>
        <translation>Anhalten, um die Treffer zu sehen</translation>
    </message>
    <message>
        <source>Choose a pattern. Each copy that no other live cell touches is found, in every orientation and phase.</source>
        <translation>Wählen Sie ein Muster. Gefunden wird jede Kopie, die keine andere lebende Zelle berührt, in jeder Lage und Phase.</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Offset in x</source>
        <translation>Versatz in x</translation>
    </message>
    <message>
        <source>Offset in y</source>
        <translation>Versatz in y</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Offset:</source>
        <translation>Versatz:</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Wird gesucht…</translation>
    </message>
    <message>
        <source>Finding copies</source>
        <translation>Kopien suchen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Cannot search</source>
        <translation>Keine Suche möglich</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>It was not seen to repeat, so only this phase counts.</source>
        <translation>Es wurde keine Wiederholung beobachtet, daher zählt nur diese Phase.</translation>
    </message>
    <message>
        <source>All %1 phases count.</source>
        <translation>Alle %1 Phasen zählen.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Nur die ersten %1 sind aufgelistet.</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Dies at generation %1</source>
        <translation>Stirbt in Generation %1</translation>
    </message>
    <message>
        <source>Fired in each period</source>
        <translation>In jeder Periode gefeuert</translation>
    </message>
    <message>
        <source>It was not seen to repeat, to grow steadily or to die. A census can tell what it becomes.</source>
        <translation>Weder Wiederholung noch stetiges Wachstum noch Aussterben war zu sehen. Eine Zählung kann zeigen, was daraus wird.</translation>
    </message>
    <message>
        <source>From generation</source>
        <translation>Ab Generation</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Settled by generation %1</source>
        <translation>Bis Generation %1 zur Ruhe gekommen</translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>Kommt in Generation %1 zur Ruhe</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Choose a row to see those objects.</source>
        <translation>Wählen Sie eine Zeile, um diese Objekte zu sehen.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>Only a pattern within 2^%1 cells of the origin can be searched.</source>
        <translation>Nur ein Muster innerhalb von 2^%1 Zellen um den Ursprung lässt sich durchsuchen.</translation>
    </message>
    <message>
        <source>Replacing them all would write more than %1 million cells.</source>
        <translation>Alle zu ersetzen würde mehr als %1 Millionen Zellen schreiben.</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Wie gegeben</translation>
    </message>
    <message>
        <source>Flipped, %1°</source>
        <translation>Gespiegelt, %1°</translation>
    </message>
    <message>
        <source>Turned %1°</source>
        <translation>Um %1° gedreht</translation>
    </message>
    <message>
        <source>The replacement is too far from the pattern.</source>
        <translation>Der Ersatz liegt zu weit vom Muster entfernt.</translation>
    </message>
    <message>
        <source>The pattern has changed since it was searched.</source>
        <translation>Das Muster hat sich seit der Suche geändert.</translation>
    </message>
    <message>
        <source>The replacement does not fit on the grid there.</source>
        <translation>Der Ersatz passt dort nicht ins Gitter.</translation>
    </message>
    <message>
        <source>The pattern to find has no live cells.</source>
        <translation>Das gesuchte Muster hat keine lebenden Zellen.</translation>
    </message>
    <message>
        <source>A pattern to find, or its replacement, can have at most a million cells, and be 2^%1 cells across.</source>
        <translation>Ein gesuchtes Muster oder sein Ersatz darf höchstens eine Million Zellen haben und 2^%1 Zellen breit sein.</translation>
    </message>
    <message>
        <source>That pattern has states that the rule %1 lacks.</source>
        <translation>Dieses Muster hat Zustände, die der Regel %1 fehlen.</translation>
    </message>
    <message>
        <source>The search met its limit at generation %1. By then the pattern had not been seen to repeat, to grow steadily or to die.</source>
        <translation>Die Suche hat bei Generation %1 ihre Grenze erreicht. Bis dahin hatte sich das Muster nicht wiederholt, war nicht stetig gewachsen und nicht gestorben.</translation>
    </message>
</context>
<context>
    <name>FloodTool</name>
    <message>
        <source>Click: fill an enclosed area  ·  Ctrl: erase</source>
        <translation>Klick: umschlossene Fläche füllen  ·  Strg: löschen</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Fläche füllen</translation>
    </message>
</context>
<context>
    <name>Follower</name>
    <message>
        <source>Follo&amp;w the Pattern</source>
        <translation>Dem &amp;Muster folgen</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>The pattern is too large: its cells cover more than the limit of %1 squares of 64 by 64.</source>
        <translation>Das Muster ist zu groß: Seine Zellen überschreiten die Grenze von %1 Quadraten zu 64 mal 64.</translation>
    </message>
    <message>
        <source>RLE</source>
        <translation>RLE</translation>
    </message>
    <message>
        <source>Macrocell</source>
        <translation>Macrocell</translation>
    </message>
    <message>
        <source>Life 1.06</source>
        <translation>Life 1.06</translation>
    </message>
    <message>
        <source>Life 1.05</source>
        <translation>Life 1.05</translation>
    </message>
    <message>
        <source>Plaintext</source>
        <translation>Plaintext</translation>
    </message>
    <message>
        <source>MCell</source>
        <translation>MCell</translation>
    </message>
    <message>
        <source>apgcode</source>
        <translation>apgcode</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>No pattern starts within the limit of the first %1 MB.</source>
        <translation>Innerhalb der Grenze der ersten %1 MB beginnt kein Muster.</translation>
    </message>
    <message>
        <source>No pattern was found in this text.</source>
        <translation>In diesem Text wurde kein Muster gefunden.</translation>
    </message>
    <message>
        <source>The name must end in one of %1, with or without .gz.</source>
        <translation>Der Name braucht eine der Endungen %1, mit oder ohne .gz.</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>den Namen</translation>
    </message>
    <message>
        <source>the author</source>
        <translation>den Autor</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>die Kommentare</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>die Regel</translation>
    </message>
    <message>
        <source>the grid</source>
        <translation>das Gitter</translation>
    </message>
    <message>
        <source>the cell states</source>
        <translation>die Zellzustände</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>die Position</translation>
    </message>
    <message>
        <source>the generation</source>
        <translation>die Generation</translation>
    </message>
    <message>
        <source>This format can be read, but not written.</source>
        <translation>Dieses Format kann gelesen, aber nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 nodes.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Knoten.</translation>
    </message>
    <message>
        <source>Some nodes are never used, so the pattern may be cut short.</source>
        <translation>Einige Knoten werden nie verwendet; das Muster ist womöglich abgeschnitten.</translation>
    </message>
    <message>
        <source>A leaf is wider or taller than 8 cells.</source>
        <translation>Ein Blatt ist breiter oder höher als 8 Zellen.</translation>
    </message>
    <message>
        <source>The tree is deeper than the limit of %1 levels.</source>
        <translation>Der Baum überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>Node %1 is used before it is defined.</source>
        <translation>Knoten %1 wird vor seiner Definition verwendet.</translation>
    </message>
    <message>
        <source>Node %1 has the wrong size for a child of level %2.</source>
        <translation>Knoten %1 hat die falsche Größe für ein Kind der Ebene %2.</translation>
    </message>
    <message>
        <source>“%1” is not a macrocell node.</source>
        <translation>„%1“ ist kein Macrocell-Knoten.</translation>
    </message>
    <message>
        <source>The pattern is too large for this format. Save it as macrocell (.mc), which stores repeated parts only once.</source>
        <translation>Das Muster ist zu groß für dieses Format. Speichern Sie es als Macrocell (.mc), das wiederholte Teile nur einmal ablegt.</translation>
    </message>
    <message>
        <source>The file states its rule too many times.</source>
        <translation>Die Datei nennt ihre Regel zu oft.</translation>
    </message>
    <message>
        <source>The rule is longer than the limit of %1 characters.</source>
        <translation>Die Regel überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not a generation.</source>
        <translation>„%1“ ist keine Generation.</translation>
    </message>
    <message>
        <source>The comments are longer than the limit of %1 MB.</source>
        <translation>Die Kommentare überschreiten die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>State %1 does not exist in the rule %2, whose highest state is %3.</source>
        <translation>Den Zustand %1 gibt es in der Regel %2 nicht; ihr höchster ist %3.</translation>
    </message>
    <message>
        <source>Cells in states that the rule lacks were dropped.</source>
        <translation>Zellen in Zuständen, die die Regel nicht hat, wurden weggelassen.</translation>
    </message>
    <message>
        <source>Cells outside the grid were dropped: %1.</source>
        <translation>Zellen außerhalb des Gitters wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The position is not valid, or too far.</source>
        <translation>Die Position ist ungültig oder zu weit entfernt.</translation>
    </message>
    <message>
        <source>The closing “!” is missing, so the pattern may be cut short.</source>
        <translation>Das abschließende „!“ fehlt; das Muster ist womöglich abgeschnitten.</translation>
    </message>
    <message>
        <source>The pattern is %1 by %2 cells, but its header says %3 by %4.</source>
        <translation>Das Muster misst %1 mal %2 Zellen, seine Kopfzeile nennt aber %3 mal %4.</translation>
    </message>
    <message>
        <source>The width and height in the header must be whole numbers below 2^60.</source>
        <translation>Breite und Höhe in der Kopfzeile müssen ganze Zahlen unter 2^60 sein.</translation>
    </message>
    <message>
        <source>The rule runs into the cells. Put a line break after the rule.</source>
        <translation>Die Regel geht in die Zellen über. Setzen Sie einen Zeilenumbruch hinter die Regel.</translation>
    </message>
    <message>
        <source>“%1” is neither a cell nor a count.</source>
        <translation>„%1“ ist weder eine Zelle noch eine Anzahl.</translation>
    </message>
    <message>
        <source>A run count is too large.</source>
        <translation>Eine Lauflänge ist zu groß.</translation>
    </message>
    <message>
        <source>The apgcode is cut short.</source>
        <translation>Der apgcode ist abgeschnitten.</translation>
    </message>
    <message>
        <source>An empty line follows every row and was read as a dead row. The text may be double-spaced.</source>
        <translation>Auf jede Zeile folgt eine Leerzeile, die als tote Zeile gelesen wurde. Der Text hat womöglich doppelten Zeilenabstand.</translation>
    </message>
    <message>
        <source>“%1” is not a row of cells.</source>
        <translation>„%1“ ist keine Zeile von Zellen.</translation>
    </message>
    <message>
        <source>“%1” is not a pair of whole numbers below 2^60.</source>
        <translation>„%1“ ist kein Paar ganzer Zahlen unter 2^60.</translation>
    </message>
    <message>
        <source>The MCell game “%1” is not supported.</source>
        <translation>Das MCell-Spiel „%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>“%1” is not a board size.</source>
        <translation>„%1“ ist keine Spielfeldgröße.</translation>
    </message>
    <message>
        <source>This is binary data, not a pattern.</source>
        <translation>Dies sind Binärdaten, kein Muster.</translation>
    </message>
    <message>
        <source>the other frames of its timeline</source>
        <translation>die anderen Bilder ihrer Zeitleiste</translation>
    </message>
    <message>
        <source>the nodes that are never used</source>
        <translation>die nie verwendeten Knoten</translation>
    </message>
    <message>
        <source>The pattern is too large for this format.</source>
        <translation>Das Muster ist zu groß für dieses Format.</translation>
    </message>
    <message>
        <source>the text around the pattern, with any other patterns in it</source>
        <translation>der Text um das Muster, samt weiteren Mustern darin</translation>
    </message>
    <message>
        <source>The file holds more than one pattern. They were read as one.</source>
        <translation>Die Datei enthält mehrere Muster. Sie wurden als eines gelesen.</translation>
    </message>
    <message>
        <source>the division into separate patterns</source>
        <translation>die Aufteilung in einzelne Muster</translation>
    </message>
    <message>
        <source>the states that the rule lacks</source>
        <translation>die Zustände, die der Regel fehlen</translation>
    </message>
    <message>
        <source>the cells outside the grid</source>
        <translation>die Zellen außerhalb des Gitters</translation>
    </message>
    <message>
        <source>a second pattern, of which only comments would be left</source>
        <translation>ein zweites Muster, von dem nur Kommentare blieben</translation>
    </message>
    <message>
        <source>That many irregular cells would be too large for a file of any format.</source>
        <translation>So viele unregelmäßige Zellen wären für eine Datei jedes Formats zu groß.</translation>
    </message>
    <message>
        <source>The pattern is too large for this format. Save it as RLE.</source>
        <translation>Das Muster ist zu groß für dieses Format. Speichern Sie es als RLE.</translation>
    </message>
    <message>
        <source>This is a script, not a pattern.</source>
        <translation>Das ist ein Skript, kein Muster.</translation>
    </message>
    <message>
        <source>The pattern has lost its line breaks. Only RLE can do without.</source>
        <translation>Das Muster hat seine Zeilenumbrüche verloren. Nur RLE kommt ohne sie aus.</translation>
    </message>
    <message>
        <source>the characters that could not be decoded</source>
        <translation>die Zeichen, die nicht dekodiert werden konnten</translation>
    </message>
    <message>
        <source>Some bytes in the text are not UTF-8, and were read as “�”.</source>
        <translation>Einige Bytes im Text sind kein UTF-8 und wurden als „�“ gelesen.</translation>
    </message>
    <message>
        <source>“%1” stands in front of the pattern&apos;s line. Remove line numbers, names and other marks from the start of the lines.</source>
        <translation>„%1“ steht vor der Zeile des Musters. Entfernen Sie Zeilennummern, Namen und andere Zeichen vom Anfang der Zeilen.</translation>
    </message>
    <message>
        <source>The rows were read as coordinates, but with only 0 and 1 in them they could also be a grid.</source>
        <translation>Die Zeilen wurden als Koordinaten gelesen. Da sie nur 0 und 1 enthalten, könnten sie auch ein Gitter sein.</translation>
    </message>
    <message>
        <source>“%1” is neither a dead cell nor a live one. A picture has one symbol for each, such as . and O, or 0 and 1.</source>
        <translation>„%1“ ist weder eine tote noch eine lebende Zelle. Ein Bild hat für beide je ein Zeichen, etwa . und O oder 0 und 1.</translation>
    </message>
    <message>
        <source>There is no telling whether “%1” or “%2” is alive. Write the dead cells as dots.</source>
        <translation>Es ist nicht zu erkennen, ob „%1“ oder „%2“ lebt. Schreiben Sie die toten Zellen als Punkte.</translation>
    </message>
    <message>
        <source>An empty row stands inside the grid. Delete it, or fill it with dead cells.</source>
        <translation>Im Gitter steht eine leere Zeile. Löschen Sie sie oder füllen Sie sie mit toten Zellen.</translation>
    </message>
    <message>
        <source>Every space was read as a dead cell, but every other one may only be there to part the cells.</source>
        <translation>Jedes Leerzeichen wurde als tote Zelle gelesen, aber jedes zweite dient vielleicht nur zum Trennen der Zellen.</translation>
    </message>
    <message>
        <source>No pattern was found: these numbers have decimal points. Write whole numbers.</source>
        <translation>Kein Muster gefunden: Diese Zahlen haben Dezimalstellen. Schreiben Sie ganze Zahlen.</translation>
    </message>
    <message>
        <source>No pattern was found. Brackets must hold one complete list, with nothing in it but cells or pairs of whole numbers.</source>
        <translation>Kein Muster gefunden. Die Klammern müssen genau eine vollständige Liste enthalten, nur mit Zellen oder Paaren ganzer Zahlen.</translation>
    </message>
    <message>
        <source>The zip file is damaged, or ends early.</source>
        <translation>Die Zip-Datei ist beschädigt oder endet zu früh.</translation>
    </message>
    <message>
        <source>The zip file has more than the limit of %1 entries.</source>
        <translation>Die Zip-Datei überschreitet die Grenze von %1 Einträgen.</translation>
    </message>
    <message>
        <source>The zip file has an entry that leads out of it: “%1”.</source>
        <translation>Die Zip-Datei hat einen Eintrag, der aus ihr hinausführt: „%1“.</translation>
    </message>
    <message>
        <source>The zip file has a password, or is packed in a way that Vivarium cannot read.</source>
        <translation>Die Zip-Datei hat ein Passwort oder ist so gepackt, dass Vivarium sie nicht lesen kann.</translation>
    </message>
    <message>
        <source>Zip file</source>
        <translation>Zip-Datei</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>This is a 3D pattern, which Vivarium cannot run.</source>
        <translation>Dies ist ein 3D-Muster, das Vivarium nicht ausführen kann.</translation>
    </message>
    <message>
        <source>A zip file inside a zip file is not opened.</source>
        <translation>Eine Zip-Datei in einer Zip-Datei wird nicht geöffnet.</translation>
    </message>
    <message>
        <source>The zip file holds no pattern.</source>
        <translation>Die Zip-Datei enthält kein Muster.</translation>
    </message>
    <message>
        <source>Name one of the patterns in the zip file after it, as in FILE.zip/NAME: %1</source>
        <translation>Nennen Sie nach der Zip-Datei eines ihrer Muster, wie in DATEI.zip/NAME: %1</translation>
    </message>
    <message>
        <source>the rest of the zip file</source>
        <translation>der Rest der Zip-Datei</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 million pixels.</source>
        <translation>Das Bild überschreitet die Grenze von %1 Millionen Pixeln.</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>das Bild</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>Das Bild kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The picture has just one colour, so it shows no cells.</source>
        <translation>Das Bild hat nur eine Farbe und zeigt daher keine Zellen.</translation>
    </message>
    <message>
        <source>The picture was read at %1 pixels a cell.</source>
        <translation>Das Bild wurde mit %1 Pixeln je Zelle gelesen.</translation>
    </message>
    <message>
        <source>The picture shows no grid of cells, so it was dithered at %1 cells across.</source>
        <translation>Das Bild zeigt kein Zellgitter und wurde daher auf %1 Zellen Breite gerastert.</translation>
    </message>
    <message>
        <source>the labels and bookmarks</source>
        <translation>die Beschriftungen und Lesezeichen</translation>
    </message>
    <message>
        <source>The picture was read at one pixel a cell.</source>
        <translation>Das Bild wurde mit einem Pixel je Zelle gelesen.</translation>
    </message>
    <message>
        <source>This is a continuous automaton, such as Lenia. The window opens those as they are, and &quot;vivarium-cli run&quot; and &quot;render&quot; as .json files.</source>
        <translation>Dies ist ein stetiger Automat, etwa Lenia. Das Fenster öffnet solche ungepackt, „vivarium-cli run“ und „render“ als .json-Dateien.</translation>
    </message>
</context>
<context>
    <name>FullScreen</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>V&amp;ollbild</translation>
    </message>
    <message>
        <source>Leave Full Screen</source>
        <translation>Vollbild verlassen</translation>
    </message>
    <message>
        <source>Caption in Full Screen</source>
        <translation>Bildunterschrift im Vollbild</translation>
    </message>
    <message>
        <source>%1 leaves full screen. %2 shows a caption.</source>
        <translation>%1 beendet das Vollbild. %2 zeigt eine Bildunterschrift.</translation>
    </message>
    <message>
        <source>%1  ·  Generation %2  ·  Population %3</source>
        <translation>%1  ·  Generation %2  ·  Population %3</translation>
    </message>
    <message>
        <source>%1  ·  Generation %2</source>
        <translation>%1  ·  Generation %2</translation>
    </message>
</context>
<context>
    <name>GlWatch</name>
    <message>
        <source>OpenGL 3.3 is not available, so cells are drawn and stepped on the processor.</source>
        <translation>OpenGL 3.3 ist nicht verfügbar; Zellen werden daher auf dem Prozessor gezeichnet und berechnet.</translation>
    </message>
    <message>
        <source>The graphics device stopped working. No cell was lost, and the processor has taken over.</source>
        <translation>Das Grafikgerät ist ausgefallen. Keine Zelle ging verloren, und der Prozessor hat übernommen.</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Every cell is off screen. %1 brings them back, and %2 follows them.</source>
        <translation>Alle Zellen liegen außerhalb des Bildes. %1 holt sie zurück, und %2 folgt ihnen.</translation>
    </message>
    <message>
        <source>Click to draw cells, or drag a pattern from the library.
%1 starts and stops them.</source>
        <translation>Klicken Sie, um Zellen zu zeichnen, oder ziehen Sie ein Muster aus der Bibliothek.
%1 startet und stoppt sie.</translation>
    </message>
</context>
<context>
    <name>HashLife</name>
    <message>
        <source>The pattern reaches too far along the grid.</source>
        <translation>Das Muster reicht zu weit am Gitter entlang.</translation>
    </message>
    <message>
        <source>Too many cells touch the edges of the grid for HashLife.</source>
        <translation>Für HashLife berühren zu viele Zellen die Ränder des Gitters.</translation>
    </message>
    <message>
        <source>The pattern does not fit in the %1 MB that HashLife may use.</source>
        <translation>Das Muster passt nicht in die %1 MB, die HashLife verwenden darf.</translation>
    </message>
    <message>
        <source>The pattern has grown to more than 2^%1 cells across.</source>
        <translation>Das Muster ist auf mehr als 2^%1 Zellen Durchmesser gewachsen.</translation>
    </message>
    <message>
        <source>HashLife cannot run %1, a Larger than Life or triangular rule.</source>
        <translation>HashLife kann %1 nicht ausführen, eine Larger-than-Life- oder Dreiecksregel.</translation>
    </message>
</context>
<context>
    <name>HistoryDock</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>HistoryRuleCommands</name>
    <message>
        <source>&amp;History Rule</source>
        <translation>History-Regel</translation>
    </message>
    <message>
        <source>Convert to &amp;History</source>
        <translation>In &amp;History umwandeln</translation>
    </message>
    <message>
        <source>Convert to &amp;Super</source>
        <translation>In &amp;Super umwandeln</translation>
    </message>
    <message>
        <source>Convert to &amp;Plain Rule</source>
        <translation>In &amp;einfache Regel umwandeln</translation>
    </message>
    <message>
        <source>&amp;Clear Trails</source>
        <translation>Spuren &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Mark Selected Live Cells</source>
        <translation>Ausgewählte lebende Zellen &amp;markieren</translation>
    </message>
    <message>
        <source>Mark &amp;Whole Selection</source>
        <translation>&amp;Ganze Auswahl markieren</translation>
    </message>
    <message>
        <source>&amp;Unmark Selection</source>
        <translation>Markierung der &amp;Auswahl aufheben</translation>
    </message>
</context>
<context>
    <name>KeyboardHelp</name>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>&amp;Befehle suchen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>Next Pan&amp;el</source>
        <translation>Nächster Be&amp;reich</translation>
    </message>
</context>
<context>
    <name>LabelTool</name>
    <message>
        <source>Text of the label</source>
        <translation>Text der Beschriftung</translation>
    </message>
    <message>
        <source>Click: label  ·  Drag: arrow  ·  Shift+drag: box  ·  On one of them, drag: move, Delete: remove</source>
        <translation>Klick: Beschriftung  ·  Ziehen: Pfeil  ·  Umschalt+Ziehen: Rahmen  ·  Darauf ziehen: bewegen, Entf: entfernen</translation>
    </message>
    <message>
        <source>Add Arrow</source>
        <translation>Pfeil hinzufügen</translation>
    </message>
    <message>
        <source>Add Box</source>
        <translation>Rahmen hinzufügen</translation>
    </message>
    <message>
        <source>Move Label</source>
        <translation>Beschriftung bewegen</translation>
    </message>
    <message>
        <source>Remove Label</source>
        <translation>Beschriftung entfernen</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>Beschriftung ändern</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>Beschriftung hinzufügen</translation>
    </message>
</context>
<context>
    <name>LearningDock</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Click an input to switch it.</source>
        <translation>Klicken Sie auf einen Eingang, um ihn umzuschalten.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>learn tutorial course</source>
        <translation>lernen Anleitung Tutorial Kurs</translation>
    </message>
    <message>
        <source>Open a Lesson File…</source>
        <translation>Lektionsdatei öffnen…</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>Lektionen (*.json)</translation>
    </message>
    <message>
        <source>Could not read the lesson “%1”. %2</source>
        <translation>Die Lektion „%1“ ließ sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>Reading the lesson</source>
        <translation>Lektion lesen</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>Es gibt kein Feld „%1“.</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; has the wrong kind of value.</source>
        <translation>Das Feld „%1“ hat die falsche Art von Wert.</translation>
    </message>
    <message>
        <source>There is no kind of pattern &quot;%1&quot;.</source>
        <translation>Es gibt keine Musterart „%1“.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Er hat keinen Text.</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>Zeile %1 ist kein JSON: %2.</translation>
    </message>
    <message>
        <source>This lesson needs a later release of Vivarium.</source>
        <translation>Diese Lektion braucht eine neuere Version von Vivarium.</translation>
    </message>
    <message>
        <source>A lesson needs a title, and from 1 to %1 steps.</source>
        <translation>Eine Lektion braucht einen Titel und 1 bis %1 Schritte.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Spaceships</source>
        <translation>Raumschiffe</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Kanonen</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Oszillatoren</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Methuselahs</source>
        <translation>Methusalems</translation>
    </message>
    <message>
        <source>Puffers and growth</source>
        <translation>Puffer und Wachstum</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Schaltungen</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>There is no built-in pattern &quot;%1&quot;.</source>
        <translation>Es gibt kein eingebautes Muster „%1“.</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oszillator</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Raumschiff</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Puffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Methuselah</source>
        <translation>Methusalem</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Schaltung</translation>
    </message>
    <message>
        <source>%1, period %2, %3</source>
        <translation>%1, Periode %2, %3</translation>
    </message>
    <message>
        <source>%1, period %2</source>
        <translation>%1, Periode %2</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>p%1</source>
        <comment>a period</comment>
        <translation>p%1</translation>
    </message>
    <message>
        <source>%1 is its period: it repeats every %2 generations.</source>
        <translation>%1 ist die Periode: Es wiederholt sich alle %2 Generationen.</translation>
    </message>
    <message>
        <source>%1 is its speed, where c is one cell a generation.</source>
        <translation>%1 ist das Tempo, wobei c eine Zelle je Generation ist.</translation>
    </message>
</context>
<context>
    <name>LibraryDock</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Search the &amp;Library</source>
        <translation>Bib&amp;liothek durchsuchen</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Cosine Palette</source>
        <translation>Kosinus-Palette</translation>
    </message>
    <message>
        <source>Colour-Blind Safe</source>
        <translation>Für Farbenblinde</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Lagune</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Orchidee</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Blaupause</translation>
    </message>
    <message>
        <source>Ink on Paper</source>
        <translation>Tusche auf Papier</translation>
    </message>
    <message>
        <source>Your Own Colours</source>
        <translation>Eigene Farben</translation>
    </message>
</context>
<context>
    <name>LookControls</name>
    <message>
        <source>T&amp;rails</source>
        <translation>&amp;Spuren</translation>
    </message>
    <message>
        <source>&amp;Grid Lines</source>
        <translation>&amp;Gitterlinien</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>&amp;State Icons</source>
        <translation>Zustandss&amp;ymbole</translation>
    </message>
    <message>
        <source>Colour Legend</source>
        <translation>Farblegende</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An editor for Conway&apos;s Game of Life and its relatives.</source>
        <translation>Ein Editor für Conways Spiel des Lebens und seine Verwandten.</translation>
    </message>
    <message>
        <source>Pattern files to open, each in a tab.</source>
        <translation>Musterdateien, die je in einem Tab geöffnet werden.</translation>
    </message>
    <message>
        <source>[FILE...]</source>
        <translation>[DATEI...]</translation>
    </message>
    <message>
        <source>Open the files in a new window, even if one is running.</source>
        <translation>Öffnet die Dateien in einem neuen Fenster, auch wenn schon eines läuft.</translation>
    </message>
</context>
<context>
    <name>MarkDisplay</name>
    <message>
        <source>Show Labels</source>
        <translation>Beschriftungen zeigen</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>NumberBox</name>
    <message>
        <source>This takes a whole number from %L1 to %L2.</source>
        <translation>Hier gehört eine ganze Zahl von %L1 bis %L2 hin.</translation>
    </message>
    <message>
        <source>This takes a number from %L1 to %L2, with up to %3 decimals.</source>
        <translation>Hier gilt eine Zahl von %L1 bis %L2, mit bis zu %3 Nachkommastellen.</translation>
    </message>
</context>
<context>
    <name>ObjectNamer</name>
    <message>
        <source>&amp;Name Objects under the Pointer</source>
        <translation>&amp;Objekte unter dem Zeiger benennen</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>AND gate</source>
        <translation>UND-Gatter</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Bumper</translation>
    </message>
    <message>
        <source>Turns a glider through a right angle, with help from an oscillator&apos;s spark.</source>
        <translation>Lenkt einen Gleiter mithilfe des Funkens eines Oszillators im rechten Winkel ab.</translation>
    </message>
    <message>
        <source>Fx77</source>
        <translation>Fx77</translation>
    </message>
    <message>
        <source>A conduit that moves a Herschel forward and mirrors it in 77 generations.</source>
        <translation>Eine Leitung, die einen Herschel in 77 Generationen vorwärts bewegt und spiegelt.</translation>
    </message>
    <message>
        <source>Inline inverter</source>
        <translation>Inline inverter</translation>
    </message>
    <message>
        <source>A Gosper gun that holds its fire whenever a glider comes in.</source>
        <translation>Eine Gosper-Kanone, die einen Schuss auslässt, wenn ein Gleiter eintrifft.</translation>
    </message>
    <message>
        <source>NOT gate</source>
        <translation>NICHT-Gatter</translation>
    </message>
    <message>
        <source>Primer</source>
        <translation>Primer</translation>
    </message>
    <message>
        <source>Sends out a lightweight spaceship for each prime number.</source>
        <translation>Sendet für jede Primzahl ein leichtes Raumschiff aus.</translation>
    </message>
    <message>
        <source>R64</source>
        <translation>R64</translation>
    </message>
    <message>
        <source>A conduit that turns a Herschel to the right in 64 generations.</source>
        <translation>Eine Leitung, die einen Herschel in 64 Generationen nach rechts lenkt.</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <translation>Rectifier</translation>
    </message>
    <message>
        <source>Still lifes that send a glider back the way it came.</source>
        <translation>Stillleben, die einen Gleiter dorthin zurückschicken, woher er kam.</translation>
    </message>
    <message>
        <source>Silver&apos;s reflector</source>
        <translation>Silver&apos;s reflector</translation>
    </message>
    <message>
        <source>An early reflector of still lifes, which works by way of a Herschel.</source>
        <translation>Ein früher Reflektor aus Stillleben, der über einen Herschel arbeitet.</translation>
    </message>
    <message>
        <source>Snark</source>
        <translation>Snark</translation>
    </message>
    <message>
        <source>A small, quick reflector of still lifes that turns a glider through a right angle.</source>
        <translation>Ein kleiner, schneller Reflektor aus Stillleben, der einen Gleiter im rechten Winkel ablenkt.</translation>
    </message>
    <message>
        <source>Syringe</source>
        <translation>Syringe</translation>
    </message>
    <message>
        <source>Still lifes that turn a glider into a Herschel.</source>
        <translation>Stillleben, die einen Gleiter in einen Herschel verwandeln.</translation>
    </message>
    <message>
        <source>10-cell infinite growth</source>
        <translation>10-cell infinite growth</translation>
    </message>
    <message>
        <source>Ten cells, the fewest that can grow for ever, become a switch engine.</source>
        <translation>Zehn Zellen, das Minimum für endloses Wachstum, werden zu einer Switch Engine.</translation>
    </message>
    <message>
        <source>5x5 infinite growth</source>
        <translation>5x5 infinite growth</translation>
    </message>
    <message>
        <source>Fits a square of side 5, and becomes a switch engine that grows for ever.</source>
        <translation>Passt in ein Quadrat der Seitenlänge 5 und wird zu einer endlos wachsenden Switch Engine.</translation>
    </message>
    <message>
        <source>Backrake 1</source>
        <translation>Backrake 1</translation>
    </message>
    <message>
        <source>Flies along and sends gliders backwards, with a period of only 8.</source>
        <translation>Fliegt dahin und schickt Gleiter nach hinten, mit einer Periode von nur 8.</translation>
    </message>
    <message>
        <source>Backrake 2</source>
        <translation>Backrake 2</translation>
    </message>
    <message>
        <source>A small convoy that sends gliders backwards as it flies.</source>
        <translation>Ein kleiner Konvoi, der im Flug Gleiter nach hinten schickt.</translation>
    </message>
    <message>
        <source>Blinker puffer 1</source>
        <translation>Blinker puffer 1</translation>
    </message>
    <message>
        <source>Lays a neat row of blinkers behind it.</source>
        <translation>Legt hinter sich eine ordentliche Reihe von Blinkern.</translation>
    </message>
    <message>
        <source>Block-laying switch engine</source>
        <translation>Block-laying switch engine</translation>
    </message>
    <message>
        <source>Creeps diagonally and leaves only blocks. Soups make it now and then.</source>
        <translation>Kriecht diagonal und hinterlässt nur Blöcke. Suppen bringen sie hin und wieder hervor.</translation>
    </message>
    <message>
        <source>Breeder 1</source>
        <translation>Breeder 1</translation>
    </message>
    <message>
        <source>Puffers that build glider guns: the first pattern known to grow quadratically.</source>
        <translation>Puffer, die Gleiterkanonen bauen: das erste bekannte Muster mit quadratischem Wachstum.</translation>
    </message>
    <message>
        <source>Glider-producing switch engine</source>
        <translation>Gleiter erzeugende Switch Engine</translation>
    </message>
    <message>
        <source>Creeps diagonally, leaves debris and fires gliders ahead of itself.</source>
        <translation>Kriecht diagonal, hinterlässt Trümmer und feuert Gleiter voraus.</translation>
    </message>
    <message>
        <source>Halfmax</source>
        <translation>Halfmax</translation>
    </message>
    <message>
        <source>A spacefiller that covers half of the plane with stripes.</source>
        <translation>Ein Raumfüller, der die halbe Ebene mit Streifen bedeckt.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>A spacefiller: it spreads in four directions and fills the plane with stripes.</source>
        <translation>Ein Raumfüller: Er breitet sich in vier Richtungen aus und füllt die Ebene mit Streifen.</translation>
    </message>
    <message>
        <source>Noah&apos;s ark</source>
        <translation>Noah&apos;s ark</translation>
    </message>
    <message>
        <source>Two switch engines that keep each other going and leave a varied trail.</source>
        <translation>Zwei Switch Engines, die einander in Gang halten und eine bunte Spur hinterlassen.</translation>
    </message>
    <message>
        <source>Puffer 1</source>
        <translation>Puffer 1</translation>
    </message>
    <message>
        <source>The first puffer to be found. It flies on for ever and leaves a trail.</source>
        <translation>Der erste gefundene Puffer. Er fliegt ewig weiter und hinterlässt eine Spur.</translation>
    </message>
    <message>
        <source>Puffer 2</source>
        <translation>Puffer 2</translation>
    </message>
    <message>
        <source>Two lightweight spaceships escort a B-heptomino that leaves a wide trail of smoke.</source>
        <translation>Zwei leichte Raumschiffe begleiten ein B-Heptomino, das eine breite Rauchspur hinterlässt.</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Pufferfish</translation>
    </message>
    <message>
        <source>A small symmetric puffer that needs no escort.</source>
        <translation>Ein kleiner symmetrischer Puffer, der keine Begleitung braucht.</translation>
    </message>
    <message>
        <source>Sawtooth 1</source>
        <translation>Sawtooth 1</translation>
    </message>
    <message>
        <source>Its population climbs ever higher, yet keeps falling back to the same low.</source>
        <translation>Seine Population steigt immer höher und fällt doch stets auf denselben Tiefstand zurück.</translation>
    </message>
    <message>
        <source>Slow puffer 1</source>
        <translation>Slow puffer 1</translation>
    </message>
    <message>
        <source>A convoy of spaceships that leaves its trail at long intervals.</source>
        <translation>Ein Konvoi von Raumschiffen, der seine Spur in großen Abständen legt.</translation>
    </message>
    <message>
        <source>Space rake</source>
        <translation>Space rake</translation>
    </message>
    <message>
        <source>Flies along and sends out a glider every 20 generations.</source>
        <translation>Fliegt dahin und sendet alle 20 Generationen einen Gleiter aus.</translation>
    </message>
    <message>
        <source>AK-94</source>
        <translation>AK-94</translation>
    </message>
    <message>
        <source>Eaters and other still lifes tame a reaction that repeats every 94 generations.</source>
        <translation>Fresser und andere Stillleben zähmen eine Reaktion, die sich alle 94 Generationen wiederholt.</translation>
    </message>
    <message>
        <source>B-52 bomber</source>
        <translation>B-52 bomber</translation>
    </message>
    <message>
        <source>A B-heptomino shuttles to and fro and drops gliders as it goes.</source>
        <translation>Ein B-Heptomino pendelt hin und her und wirft dabei Gleiter ab.</translation>
    </message>
    <message>
        <source>Bi-gun</source>
        <translation>Bi-gun</translation>
    </message>
    <message>
        <source>Two sets of twin bees collide and fire gliders in opposite directions.</source>
        <translation>Zwei Paare von Zwillingsbienen stoßen zusammen und feuern Gleiter in entgegengesetzte Richtungen.</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <translation>Gosper-Gleiterkanone</translation>
    </message>
    <message>
        <source>The first pattern known to grow for ever. Two queen bees make a glider every 30 generations.</source>
        <translation>Das erste bekannte Muster, das endlos wächst. Zwei Bienenköniginnen erzeugen alle 30 Generationen einen Gleiter.</translation>
    </message>
    <message>
        <source>New gun 1</source>
        <translation>New gun 1</translation>
    </message>
    <message>
        <source>The second gun to be found: two twin bees shuttles at right angles.</source>
        <translation>Die zweite gefundene Kanone: zwei Zwillingsbienen-Pendel im rechten Winkel.</translation>
    </message>
    <message>
        <source>Period-20 glider gun</source>
        <translation>Gleiterkanone mit Periode 20</translation>
    </message>
    <message>
        <source>Fires a dense stream: one glider every 20 generations.</source>
        <translation>Feuert einen dichten Strom: alle 20 Generationen einen Gleiter.</translation>
    </message>
    <message>
        <source>Period-36 glider gun</source>
        <translation>Gleiterkanone mit Periode 36</translation>
    </message>
    <message>
        <source>Eaters and oscillators coax a glider out of a reaction every 36 generations.</source>
        <translation>Fresser und Oszillatoren entlocken einer Reaktion alle 36 Generationen einen Gleiter.</translation>
    </message>
    <message>
        <source>Period-44 glider gun</source>
        <translation>Gleiterkanone mit Periode 44</translation>
    </message>
    <message>
        <source>Draws its gliders from an oscillator that hassles pi-heptominoes.</source>
        <translation>Bezieht ihre Gleiter aus einem Oszillator, der Pi-Heptominos herumschubst.</translation>
    </message>
    <message>
        <source>Period-45 glider gun</source>
        <translation>Gleiterkanone mit Periode 45</translation>
    </message>
    <message>
        <source>Fires a glider stream of odd period, which few small guns do.</source>
        <translation>Feuert einen Gleiterstrom mit ungerader Periode, was wenige kleine Kanonen tun.</translation>
    </message>
    <message>
        <source>Period-60 glider gun</source>
        <translation>Gleiterkanone mit Periode 60</translation>
    </message>
    <message>
        <source>Queen bee guns combine to fire one glider every 60 generations.</source>
        <translation>Bienenköniginnen-Kanonen feuern gemeinsam alle 60 Generationen einen Gleiter.</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <translation>Simkin-Gleiterkanone</translation>
    </message>
    <message>
        <source>Herschels circle among a few blocks and give off a glider every 120 generations.</source>
        <translation>Herschels kreisen zwischen wenigen Blöcken und geben alle 120 Generationen einen Gleiter ab.</translation>
    </message>
    <message>
        <source>Vacuum (gun)</source>
        <translation>Vacuum (gun)</translation>
    </message>
    <message>
        <source>A double-barrelled gun of twin bees shuttles: two gliders every 46 generations.</source>
        <translation>Eine doppelläufige Kanone aus Zwillingsbienen-Pendeln: zwei Gleiter alle 46 Generationen.</translation>
    </message>
    <message>
        <source>40514m</source>
        <translation>40514m</translation>
    </message>
    <message>
        <source>Eighteen scattered cells that last for 40,514 generations.</source>
        <translation>Achtzehn verstreute Zellen, die 40.514 Generationen durchhalten.</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Acorn</translation>
    </message>
    <message>
        <source>Seven cells that take 5,206 generations to settle.</source>
        <translation>Sieben Zellen, die erst nach 5.206 Generationen zur Ruhe kommen.</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>B-heptomino</translation>
    </message>
    <message>
        <source>A surging cluster that drives many puffers and shuttles. Alone it settles in 148 generations.</source>
        <translation>Ein vorwärts drängender Haufen, der viele Puffer und Pendel antreibt. Allein kommt er nach 148 Generationen zur Ruhe.</translation>
    </message>
    <message>
        <source>Bunnies</source>
        <translation>Bunnies</translation>
    </message>
    <message>
        <source>Nine cells that last one generation longer than rabbits.</source>
        <translation>Neun Zellen, die eine Generation länger durchhalten als Rabbits.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Century</translation>
    </message>
    <message>
        <source>Six cells that last for 103 generations, and leave three blocks and a blinker.</source>
        <translation>Sechs Zellen, die 103 Generationen durchhalten und drei Blöcke und einen Blinker hinterlassen.</translation>
    </message>
    <message>
        <source>Die hard</source>
        <translation>Die hard</translation>
    </message>
    <message>
        <source>Seven cells that vanish without trace after 130 generations.</source>
        <translation>Sieben Zellen, die nach 130 Generationen spurlos verschwinden.</translation>
    </message>
    <message>
        <source>Edna</source>
        <translation>Edna</translation>
    </message>
    <message>
        <source>A soup in a square of side 20 that lasts for 31,192 generations.</source>
        <translation>Eine Suppe in einem Quadrat der Seitenlänge 20, die 31.192 Generationen durchhält.</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>The seven cells that carry signals through most conduits. Alone they give off two gliders.</source>
        <translation>Die sieben Zellen, die Signale durch die meisten Leitungen tragen. Allein geben sie zwei Gleiter ab.</translation>
    </message>
    <message>
        <source>Iwona</source>
        <translation>Iwona</translation>
    </message>
    <message>
        <source>Nineteen cells that last for 28,786 generations.</source>
        <translation>Neunzehn Zellen, die 28.786 Generationen durchhalten.</translation>
    </message>
    <message>
        <source>Justyna</source>
        <translation>Justyna</translation>
    </message>
    <message>
        <source>Twenty cells that last for 26,458 generations.</source>
        <translation>Zwanzig Zellen, die 26.458 Generationen durchhalten.</translation>
    </message>
    <message>
        <source>Lidka</source>
        <translation>Lidka</translation>
    </message>
    <message>
        <source>Thirteen cells that last for over 29,000 generations.</source>
        <translation>Dreizehn Zellen, die über 29.000 Generationen durchhalten.</translation>
    </message>
    <message>
        <source>Multum in parvo</source>
        <translation>Multum in parvo</translation>
    </message>
    <message>
        <source>Much from little: seven cells that last for 3,933 generations.</source>
        <translation>Viel aus wenig: sieben Zellen, die 3.933 Generationen durchhalten.</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <translation>Pi-heptomino</translation>
    </message>
    <message>
        <source>A symmetric burst that is common in soups. It settles in 173 generations.</source>
        <translation>Ein symmetrischer Ausbruch, der in Suppen häufig ist. Er kommt nach 173 Generationen zur Ruhe.</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>R-pentomino</translation>
    </message>
    <message>
        <source>Five cells that churn for 1,103 generations and send out six gliders.</source>
        <translation>Fünf Zellen, die 1.103 Generationen lang brodeln und sechs Gleiter aussenden.</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>Rabbits</translation>
    </message>
    <message>
        <source>Nine cells that multiply for 17,331 generations.</source>
        <translation>Neun Zellen, die sich 17.331 Generationen lang vermehren.</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>Thunderbird</translation>
    </message>
    <message>
        <source>Two rows of three cells that last for 243 generations.</source>
        <translation>Zwei Reihen aus drei Zellen, die 243 Generationen durchhalten.</translation>
    </message>
    <message>
        <source>101</source>
        <translation>101</translation>
    </message>
    <message>
        <source>Looks like the digits of its name in some of its five phases.</source>
        <translation>Sieht in einigen seiner fünf Phasen aus wie die Ziffern seines Namens.</translation>
    </message>
    <message>
        <source>204P41</source>
        <translation>204P41</translation>
    </message>
    <message>
        <source>Filled the last gap, in 2023: Life has oscillators of every period.</source>
        <translation>Schloss 2023 die letzte Lücke: Life hat Oszillatoren jeder Periode.</translation>
    </message>
    <message>
        <source>Achim&apos;s p144</source>
        <translation>Achim&apos;s p144</translation>
    </message>
    <message>
        <source>Four blocks pen in a reaction that takes 144 generations to come round.</source>
        <translation>Vier Blöcke pferchen eine Reaktion ein, die nach 144 Generationen wiederkehrt.</translation>
    </message>
    <message>
        <source>Achim&apos;s p16</source>
        <translation>Achim&apos;s p16</translation>
    </message>
    <message>
        <source>Four small clusters in a pinwheel that repeat every 16 generations.</source>
        <translation>Vier kleine Haufen in einem Windrad, die sich alle 16 Generationen wiederholen.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Beacon</translation>
    </message>
    <message>
        <source>Two blocks whose touching corners blink on and off.</source>
        <translation>Zwei Blöcke, deren sich berührende Ecken blinken.</translation>
    </message>
    <message>
        <source>Bipole</source>
        <translation>Bipole</translation>
    </message>
    <message>
        <source>A short barber pole, whose stripes seem to slide along its diagonal.</source>
        <translation>Ein kurzer Barbierpfosten, dessen Streifen an der Diagonale entlangzugleiten scheinen.</translation>
    </message>
    <message>
        <source>Blinker</source>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>Three cells that flip between a row and a column: the smallest oscillator.</source>
        <translation>Drei Zellen, die zwischen Zeile und Spalte wechseln: der kleinste Oszillator.</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Blocker</translation>
    </message>
    <message>
        <source>A reaction beside a block that throws off sparks every eight generations.</source>
        <translation>Eine Reaktion neben einem Block, die alle acht Generationen Funken sprüht.</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <translation>Buckaroo</translation>
    </message>
    <message>
        <source>A queen bee shuttle with an eater at one end, whose spark can turn a glider.</source>
        <translation>Ein Bienenköniginnen-Pendel mit einem Fresser am Ende, dessen Funke einen Gleiter ablenken kann.</translation>
    </message>
    <message>
        <source>Burloaferimeter</source>
        <translation>Burloaferimeter</translation>
    </message>
    <message>
        <source>A few cells churn inside a still casing: the first oscillator of period 7 to be found.</source>
        <translation>Einige Zellen brodeln in einem ruhenden Gehäuse: der erste gefundene Oszillator mit Periode 7.</translation>
    </message>
    <message>
        <source>Caterer</source>
        <translation>Caterer</translation>
    </message>
    <message>
        <source>The smallest oscillator of period 3, with twelve cells.</source>
        <translation>Der kleinste Oszillator mit Periode 3, aus zwölf Zellen.</translation>
    </message>
    <message>
        <source>Centinal</source>
        <translation>Centinal</translation>
    </message>
    <message>
        <source>Twin bees shuttle between eaters and blocks once in 100 generations.</source>
        <translation>Zwillingsbienen pendeln einmal in 100 Generationen zwischen Fressern und Blöcken.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Clock</translation>
    </message>
    <message>
        <source>Six cells that seem to tick to and fro around their centre.</source>
        <translation>Sechs Zellen, die um ihre Mitte hin und her zu ticken scheinen.</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>The first oscillator of period 19 to be found, in 2023.</source>
        <translation>Der erste Oszillator mit Periode 19, gefunden 2023.</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cross</translation>
    </message>
    <message>
        <source>The outline of a plus sign, which pulses every three generations.</source>
        <translation>Der Umriss eines Pluszeichens, der alle drei Generationen pulsiert.</translation>
    </message>
    <message>
        <source>Dinner table</source>
        <translation>Dinner table</translation>
    </message>
    <message>
        <source>Four eaters pass a small reaction around between them.</source>
        <translation>Vier Fresser reichen eine kleine Reaktion im Kreis herum.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Figure eight</translation>
    </message>
    <message>
        <source>Two squares of nine cells, corner to corner, in one of its eight phases.</source>
        <translation>In einer seiner acht Phasen zwei Quadrate aus neun Zellen, Ecke an Ecke.</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <translation>Fumarole</translation>
    </message>
    <message>
        <source>A vent that throws up a two-cell spark every five generations.</source>
        <translation>Ein Schlot, der alle fünf Generationen einen Funken aus zwei Zellen ausstößt.</translation>
    </message>
    <message>
        <source>Gabriel&apos;s p138</source>
        <translation>Gabriel&apos;s p138</translation>
    </message>
    <message>
        <source>Four clusters in a pinwheel that take 138 generations to come round.</source>
        <translation>Vier Haufen in einem Windrad, die nach 138 Generationen wiederkehren.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Gourmet</translation>
    </message>
    <message>
        <source>A pi-heptomino is turned round and round inside a ring of still lifes.</source>
        <translation>Ein Pi-Heptomino wird in einem Ring aus Stillleben immerzu gedreht.</translation>
    </message>
    <message>
        <source>Jam</source>
        <translation>Jam</translation>
    </message>
    <message>
        <source>A loaf with a spark that comes round every three generations.</source>
        <translation>Ein Laib mit einem Funken, der alle drei Generationen wiederkehrt.</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <translation>Kok&apos;s galaxy</translation>
    </message>
    <message>
        <source>Four arms that whirl out and draw back in.</source>
        <translation>Vier Arme, die hinauswirbeln und sich wieder einziehen.</translation>
    </message>
    <message>
        <source>Mazing</source>
        <translation>Mazing</translation>
    </message>
    <message>
        <source>Twelve cells that repeat every four generations, symmetric about a diagonal.</source>
        <translation>Zwölf Zellen, symmetrisch zu einer Diagonale, die sich alle vier Generationen wiederholen.</translation>
    </message>
    <message>
        <source>Mold</source>
        <translation>Mold</translation>
    </message>
    <message>
        <source>A loaf with a flickering growth on one side.</source>
        <translation>Ein Laib mit flackerndem Bewuchs an einer Seite.</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <translation>Octagon 2</translation>
    </message>
    <message>
        <source>A pulsing ring, and the first oscillator of period 5 to be found.</source>
        <translation>Ein pulsierender Ring und der erste gefundene Oszillator mit Periode 5.</translation>
    </message>
    <message>
        <source>P29 pre-pulsar shuttle</source>
        <translation>P29 pre-pulsar shuttle</translation>
    </message>
    <message>
        <source>A pre-pulsar is pushed to and fro before it can become a pulsar.</source>
        <translation>Ein Prä-Pulsar wird hin und her geschoben, bevor er zum Pulsar werden kann.</translation>
    </message>
    <message>
        <source>P60 glider shuttle</source>
        <translation>p60-Gleiterpendel</translation>
    </message>
    <message>
        <source>Two pentadecathlons bat a glider to and fro.</source>
        <translation>Zwei Pentadekathlons schlagen einen Gleiter hin und her.</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <translation>Pentadecathlon</translation>
    </message>
    <message>
        <source>What a row of ten cells becomes. Its sparks can reflect gliders.</source>
        <translation>Was aus einer Reihe von zehn Zellen wird. Seine Funken können Gleiter reflektieren.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Pinwheel</translation>
    </message>
    <message>
        <source>Three cells turn inside a frame that four blocks hold steady.</source>
        <translation>Drei Zellen drehen sich in einem Rahmen, den vier Blöcke festhalten.</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Large and symmetric, yet the commonest oscillator of period 3.</source>
        <translation>Groß und symmetrisch, und doch der häufigste Oszillator mit Periode 3.</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <translation>Queen bee shuttle</translation>
    </message>
    <message>
        <source>A bee flies to and fro while two blocks clear the beehives that it lays.</source>
        <translation>Eine Biene fliegt hin und her, während zwei Blöcke ihre Bienenstöcke wegräumen.</translation>
    </message>
    <message>
        <source>Rich&apos;s p16</source>
        <translation>Rich&apos;s p16</translation>
    </message>
    <message>
        <source>A small symmetric oscillator that turned up in a search of random soups.</source>
        <translation>Ein kleiner symmetrischer Oszillator, der bei einer Suche in Zufallssuppen auftauchte.</translation>
    </message>
    <message>
        <source>Snacker</source>
        <translation>Snacker</translation>
    </message>
    <message>
        <source>A pentadecathlon that four eaters force down to period 9.</source>
        <translation>Ein Pentadekathlon, das vier Fresser auf Periode 9 zwingen.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Star</translation>
    </message>
    <message>
        <source>A four-pointed outline that twinkles every three generations.</source>
        <translation>Ein vierzackiger Umriss, der alle drei Generationen funkelt.</translation>
    </message>
    <message>
        <source>Tanner&apos;s p46</source>
        <translation>Tanner&apos;s p46</translation>
    </message>
    <message>
        <source>A compact source of sparks with the period of the twin bees.</source>
        <translation>Eine kompakte Funkenquelle mit der Periode der Zwillingsbienen.</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Toad</translation>
    </message>
    <message>
        <source>Two offset rows of three cells that puff out and in.</source>
        <translation>Zwei versetzte Reihen aus drei Zellen, die sich aufblähen und zusammenziehen.</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Traffic light</translation>
    </message>
    <message>
        <source>Four blinkers in a cross, which is what the T-tetromino becomes.</source>
        <translation>Vier Blinker im Kreuz: das, was aus dem T-Tetromino wird.</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>Tumbler</translation>
    </message>
    <message>
        <source>Two mirrored halves that turn upside down every seven generations.</source>
        <translation>Zwei gespiegelte Hälften, die sich alle sieben Generationen auf den Kopf stellen.</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <translation>Twin bees shuttle</translation>
    </message>
    <message>
        <source>Two B-heptominoes fly to and fro between blocks.</source>
        <translation>Zwei B-Heptominos fliegen zwischen Blöcken hin und her.</translation>
    </message>
    <message>
        <source>Unix</source>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Two blocks that keep eating a long barge.</source>
        <translation>Zwei Blöcke, die immerzu einen langen Kahn fressen.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>Worker bee</translation>
    </message>
    <message>
        <source>A row of six cells that four eaters keep in check.</source>
        <translation>Eine Reihe aus sechs Zellen, die vier Fresser im Zaum halten.</translation>
    </message>
    <message>
        <source>Bosco&apos;s rule: bug</source>
        <translation>Bosco&apos;s rule: bug</translation>
    </message>
    <message>
        <source>A ring of cells that crawls like a living thing. Each cell counts neighbours up to five cells away.</source>
        <translation>Ein Ring aus Zellen, der wie ein Lebewesen kriecht. Jede Zelle zählt Nachbarn in bis zu fünf Zellen Abstand.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain: spaceship</source>
        <translation>Brian&apos;s Brain: spaceship</translation>
    </message>
    <message>
        <source>Two live cells and the two dying cells behind them fly at the speed of light.</source>
        <translation>Zwei lebende Zellen und die zwei sterbenden dahinter fliegen mit Lichtgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain: storm</source>
        <translation>Brian&apos;s Brain: storm</translation>
    </message>
    <message>
        <source>A small seed throws out ships that collide and breed more.</source>
        <translation>Ein kleiner Keim schleudert Schiffe hinaus, die zusammenstoßen und weitere erzeugen.</translation>
    </message>
    <message>
        <source>Day &amp; Night: negatives</source>
        <translation>Day &amp; Night: negatives</translation>
    </message>
    <message>
        <source>The rule treats live and dead cells alike, so each half stays the negative of the other.</source>
        <translation>Die Regel behandelt lebende und tote Zellen gleich, also bleibt jede Hälfte das Negativ der anderen.</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <translation>HighLife replicator</translation>
    </message>
    <message>
        <source>Twelve cells that become two copies of themselves in 12 generations, and go on copying.</source>
        <translation>Zwölf Zellen, die in 12 Generationen zu zwei Kopien ihrer selbst werden und sich weiter kopieren.</translation>
    </message>
    <message>
        <source>Rule 110</source>
        <translation>Rule 110</translation>
    </message>
    <message>
        <source>A lattice grows from one cell, and particles drift and collide in it. This rule can compute anything.</source>
        <translation>Aus einer Zelle wächst ein Gewebe, in dem Teilchen wandern und zusammenstoßen. Diese Regel kann alles berechnen.</translation>
    </message>
    <message>
        <source>Rule 30</source>
        <translation>Rule 30</translation>
    </message>
    <message>
        <source>A triangle grows from one cell, row by row: orderly on the left and chaotic on the right.</source>
        <translation>Aus einer Zelle wächst Zeile für Zeile ein Dreieck: links geordnet, rechts chaotisch.</translation>
    </message>
    <message>
        <source>Rule 90</source>
        <translation>Rule 90</translation>
    </message>
    <message>
        <source>Sierpinski&apos;s triangle grows from one cell, row by row.</source>
        <translation>Aus einer Zelle wächst Zeile für Zeile das Sierpinski-Dreieck.</translation>
    </message>
    <message>
        <source>Seeds: bloom</source>
        <translation>Seeds: bloom</translation>
    </message>
    <message>
        <source>In Seeds no cell lives for two generations, yet these few spread for ever.</source>
        <translation>In Seeds lebt keine Zelle zwei Generationen, und doch breiten sich diese wenigen endlos aus.</translation>
    </message>
    <message>
        <source>Star Wars: fortress</source>
        <translation>Star Wars: fortress</translation>
    </message>
    <message>
        <source>A small seed builds walls, and fires ships from them.</source>
        <translation>Ein kleiner Keim baut Mauern und feuert von ihnen Schiffe ab.</translation>
    </message>
    <message>
        <source>WireWorld: diodes</source>
        <translation>WireWorld: diodes</translation>
    </message>
    <message>
        <source>Two clocks send electrons at two diodes. The upper one lets them through, and the lower one stops them.</source>
        <translation>Zwei Taktgeber schicken Elektronen auf zwei Dioden. Die obere lässt sie durch, die untere hält sie auf.</translation>
    </message>
    <message>
        <source>25P3H1V0.1</source>
        <translation>25P3H1V0.1</translation>
    </message>
    <message>
        <source>A lopsided spaceship of only 25 cells, which moves one cell in three generations.</source>
        <translation>Ein schiefes Raumschiff aus nur 25 Zellen, das in drei Generationen eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>30P5H2V0</source>
        <translation>30P5H2V0</translation>
    </message>
    <message>
        <source>A spaceship of only 30 cells, which moves two cells in five generations.</source>
        <translation>Ein Raumschiff aus nur 30 Zellen, das in fünf Generationen zwei Zellen zurücklegt.</translation>
    </message>
    <message>
        <source>56P6H1V0</source>
        <translation>56P6H1V0</translation>
    </message>
    <message>
        <source>A symmetric spaceship of 56 cells, which moves one cell in six generations.</source>
        <translation>Ein symmetrisches Raumschiff aus 56 Zellen, das in sechs Generationen eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>Big glider</source>
        <translation>Großer Gleiter</translation>
    </message>
    <message>
        <source>The first diagonal spaceship found after the glider itself.</source>
        <translation>Das erste diagonale Raumschiff, das nach dem Gleiter selbst gefunden wurde.</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Brain</translation>
    </message>
    <message>
        <source>A spaceship with two mirrored lobes, which moves one cell in three generations.</source>
        <translation>Ein Raumschiff mit zwei gespiegelten Lappen, das in drei Generationen eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <translation>Canada goose</translation>
    </message>
    <message>
        <source>A glider that tows a long tail behind it.</source>
        <translation>Ein Gleiter, der einen langen Schweif hinter sich herzieht.</translation>
    </message>
    <message>
        <source>Coe ship</source>
        <translation>Coe ship</translation>
    </message>
    <message>
        <source>A spaceship with a pulsing tail, from which puffers are built.</source>
        <translation>Ein Raumschiff mit pulsierendem Schweif, aus dem Puffer gebaut werden.</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <translation>Copperhead</translation>
    </message>
    <message>
        <source>A small spaceship that went unnoticed until 2016. It moves one cell in ten generations.</source>
        <translation>Ein kleines Raumschiff, das bis 2016 unbemerkt blieb. Es legt in zehn Generationen eine Zelle zurück.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crab</translation>
    </message>
    <message>
        <source>A small spaceship that keeps pace with a glider.</source>
        <translation>Ein kleines Raumschiff, das mit einem Gleiter Schritt hält.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dart</translation>
    </message>
    <message>
        <source>A spaceship like an arrowhead, which moves one cell in three generations.</source>
        <translation>Ein Raumschiff wie eine Pfeilspitze, das in drei Generationen eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>The first spaceship found that moves one cell in six generations.</source>
        <translation>Das erste gefundene Raumschiff, das in sechs Generationen eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>Ecologist</source>
        <translation>Ecologist</translation>
    </message>
    <message>
        <source>A dirty puffer with one more spaceship that clears up after it.</source>
        <translation>Ein schmutziger Puffer mit einem weiteren Raumschiff, das hinter ihm aufräumt.</translation>
    </message>
    <message>
        <source>Fireship</source>
        <translation>Fireship</translation>
    </message>
    <message>
        <source>A copperhead that tows a tail of sparks.</source>
        <translation>Ein Copperhead, der einen Schweif aus Funken zieht.</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>The smallest spaceship. It moves one cell diagonally every four generations.</source>
        <translation>Der Gleiter, das kleinste Raumschiff. Er legt alle vier Generationen diagonal eine Zelle zurück.</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>Heavyweight spaceship</translation>
    </message>
    <message>
        <source>The longest of its family that flies unescorted, with a two-cell spark.</source>
        <translation>Das längste seiner Familie, das ohne Begleitung fliegt, mit einem Funken aus zwei Zellen.</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>Lightweight spaceship</translation>
    </message>
    <message>
        <source>The smallest spaceship that flies straight along a row or a column.</source>
        <translation>Das kleinste Raumschiff, das geradeaus an einer Zeile oder Spalte entlangfliegt.</translation>
    </message>
    <message>
        <source>Loafer</source>
        <translation>Loafer</translation>
    </message>
    <message>
        <source>A small, slow spaceship that pushes a loaf ahead of it.</source>
        <translation>Ein kleines, langsames Raumschiff, das einen Laib vor sich herschiebt.</translation>
    </message>
    <message>
        <source>Lobster</source>
        <translation>Lobster</translation>
    </message>
    <message>
        <source>The first spaceship found that moves one cell diagonally in seven generations.</source>
        <translation>Das erste gefundene Raumschiff, das in sieben Generationen diagonal eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>Middleweight spaceship</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight spaceship, with a spark at its side.</source>
        <translation>Eine Zelle länger als das leichte Raumschiff, mit einem Funken an der Seite.</translation>
    </message>
    <message>
        <source>Orion 2</source>
        <translation>Orion 2</translation>
    </message>
    <message>
        <source>A slender diagonal spaceship that keeps pace with a glider.</source>
        <translation>Ein schlankes diagonales Raumschiff, das mit einem Gleiter Schritt hält.</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <translation>Schick engine</translation>
    </message>
    <message>
        <source>Two lightweight spaceships tow a flickering plume.</source>
        <translation>Zwei leichte Raumschiffe ziehen eine flackernde Fahne.</translation>
    </message>
    <message>
        <source>Sidecar</source>
        <translation>Sidecar</translation>
    </message>
    <message>
        <source>A small tagalong that rides beside a heavyweight spaceship.</source>
        <translation>Ein kleines Anhängsel, das neben einem schweren Raumschiff mitfährt.</translation>
    </message>
    <message>
        <source>Sir Robin</source>
        <translation>Sir Robin</translation>
    </message>
    <message>
        <source>The first elementary spaceship found that moves as a chess knight does.</source>
        <translation>Das erste gefundene elementare Raumschiff, das wie ein Springer im Schach zieht.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Snail</translation>
    </message>
    <message>
        <source>The first spaceship found that moves one cell in five generations.</source>
        <translation>Das erste gefundene Raumschiff, das in fünf Generationen eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>Spaghetti monster</source>
        <translation>Spaghetti monster</translation>
    </message>
    <message>
        <source>The first spaceship found that moves three cells in seven generations.</source>
        <translation>Das erste gefundene Raumschiff, das in sieben Generationen drei Zellen zurücklegt.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spider</translation>
    </message>
    <message>
        <source>A wide, flat spaceship that moves one cell in five generations.</source>
        <translation>Ein breites, flaches Raumschiff, das in fünf Generationen eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Turtle</translation>
    </message>
    <message>
        <source>One of the first spaceships found that move one cell in three generations.</source>
        <translation>Eines der ersten gefundenen Raumschiffe, die in drei Generationen eine Zelle zurücklegen.</translation>
    </message>
    <message>
        <source>Wasp</source>
        <translation>Wasp</translation>
    </message>
    <message>
        <source>A lopsided spaceship with sparks, which moves one cell in three generations.</source>
        <translation>Ein schiefes Raumschiff mit Funken, das in drei Generationen eine Zelle zurücklegt.</translation>
    </message>
    <message>
        <source>Weekender</source>
        <translation>Weekender</translation>
    </message>
    <message>
        <source>The first spaceship found that moves two cells in seven generations.</source>
        <translation>Das erste gefundene Raumschiff, das in sieben Generationen zwei Zellen zurücklegt.</translation>
    </message>
    <message>
        <source>x66</source>
        <translation>x66</translation>
    </message>
    <message>
        <source>A symmetric spaceship that keeps pace with the lightweight spaceship.</source>
        <translation>Ein symmetrisches Raumschiff, das mit dem leichten Raumschiff Schritt hält.</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <translation>Aircraft carrier</translation>
    </message>
    <message>
        <source>Two corners of three cells that hold each other still without touching.</source>
        <translation>Zwei Winkel aus drei Zellen, die einander stillhalten, ohne sich zu berühren.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Bakery</translation>
    </message>
    <message>
        <source>Four loaves in two joined pairs.</source>
        <translation>Vier Laibe in zwei verbundenen Paaren.</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Barge</translation>
    </message>
    <message>
        <source>A tub stretched by one step along its diagonal.</source>
        <translation>Eine Wanne, entlang ihrer Diagonale um einen Schritt gestreckt.</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Beehive</translation>
    </message>
    <message>
        <source>Six cells around a hollow of two, and the second commonest still life.</source>
        <translation>Sechs Zellen um einen Hohlraum aus zweien: das zweithäufigste Stillleben.</translation>
    </message>
    <message>
        <source>Bi-pond</source>
        <translation>Bi-pond</translation>
    </message>
    <message>
        <source>Two ponds joined along a diagonal.</source>
        <translation>Zwei Teiche, entlang einer Diagonale verbunden.</translation>
    </message>
    <message>
        <source>Big S</source>
        <translation>Big S</translation>
    </message>
    <message>
        <source>Fourteen cells in two hooks that look the same upside down.</source>
        <translation>Vierzehn Zellen in zwei Haken, die auf dem Kopf gleich aussehen.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Four cells in a square, and the commonest still life of all.</source>
        <translation>Vier Zellen im Quadrat: das häufigste aller Stillleben.</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <translation>Boat-tie</translation>
    </message>
    <message>
        <source>Two boats that meet corner to corner.</source>
        <translation>Zwei Boote, die Ecke an Ecke liegen.</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boat</translation>
    </message>
    <message>
        <source>The only still life with five cells.</source>
        <translation>Das einzige Stillleben aus fünf Zellen.</translation>
    </message>
    <message>
        <source>Canoe</source>
        <translation>Canoe</translation>
    </message>
    <message>
        <source>A short diagonal with a hook at each end, both on the same side.</source>
        <translation>Eine kurze Diagonale mit einem Haken an jedem Ende, beide auf derselben Seite.</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <translation>Eater 1</translation>
    </message>
    <message>
        <source>A hook that swallows a glider and mends itself in four generations.</source>
        <translation>Ein Haken, der einen Gleiter verschluckt und in vier Generationen heilt.</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <translation>Eater 2</translation>
    </message>
    <message>
        <source>An eater built around a block, which takes gliders on four neighbouring lanes.</source>
        <translation>Ein Fresser um einen Block herum, der Gleiter auf vier benachbarten Bahnen nimmt.</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <translation>Eater 3</translation>
    </message>
    <message>
        <source>An eater whose loaf flips over and is flipped back.</source>
        <translation>Ein Fresser, dessen Laib umklappt und zurückgeklappt wird.</translation>
    </message>
    <message>
        <source>Eater 4</source>
        <translation>Eater 4</translation>
    </message>
    <message>
        <source>A large eater for reactions that the small ones cannot survive.</source>
        <translation>Ein großer Fresser für Reaktionen, die die kleinen nicht überstehen.</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <translation>Eater 5</translation>
    </message>
    <message>
        <source>A tub with a tail beside a block, which eats gliders from two directions.</source>
        <translation>Eine Wanne mit Schweif neben einem Block, die Gleiter aus zwei Richtungen frisst.</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <translation>Half-bakery</translation>
    </message>
    <message>
        <source>Two loaves joined along a diagonal.</source>
        <translation>Zwei Laibe, entlang einer Diagonale verbunden.</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Hat</translation>
    </message>
    <message>
        <source>Nine cells with a tall crown and a brim.</source>
        <translation>Neun Zellen mit hoher Krone und Krempe.</translation>
    </message>
    <message>
        <source>Honey farm</source>
        <translation>Honey farm</translation>
    </message>
    <message>
        <source>Four beehives in a cross, the remains of a common small explosion.</source>
        <translation>Vier Bienenstöcke im Kreuz, die Reste einer häufigen kleinen Explosion.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Honeycomb</translation>
    </message>
    <message>
        <source>A ring of ten cells with two more inside.</source>
        <translation>Ein Ring aus zehn Zellen mit zwei weiteren darin.</translation>
    </message>
    <message>
        <source>Integral sign</source>
        <translation>Integral sign</translation>
    </message>
    <message>
        <source>Nine cells in a long curve with a hook at each end.</source>
        <translation>Neun Zellen in einem langen Bogen mit einem Haken an jedem Ende.</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Loaf</translation>
    </message>
    <message>
        <source>A rounded seven-cell still life that soups leave everywhere.</source>
        <translation>Ein rundliches Stillleben aus sieben Zellen, das Suppen überall hinterlassen.</translation>
    </message>
    <message>
        <source>Long barge</source>
        <translation>Long barge</translation>
    </message>
    <message>
        <source>A tub stretched by two steps along its diagonal.</source>
        <translation>Eine Wanne, entlang ihrer Diagonale um zwei Schritte gestreckt.</translation>
    </message>
    <message>
        <source>Long boat</source>
        <translation>Long boat</translation>
    </message>
    <message>
        <source>A boat stretched by one step along its diagonal.</source>
        <translation>Ein Boot, entlang seiner Diagonale um einen Schritt gestreckt.</translation>
    </message>
    <message>
        <source>Long ship</source>
        <translation>Long ship</translation>
    </message>
    <message>
        <source>A ship stretched by one step along its diagonal.</source>
        <translation>Ein Schiff, entlang seiner Diagonale um einen Schritt gestreckt.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Ten cells that curve round and end in two feet.</source>
        <translation>Zehn Zellen, die einen Bogen schlagen und in zwei Füßen enden.</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>A slanted ring of eight cells.</source>
        <translation>Ein schräger Ring aus acht Zellen.</translation>
    </message>
    <message>
        <source>Paperclip</source>
        <translation>Paperclip</translation>
    </message>
    <message>
        <source>Fourteen cells that curl like bent wire.</source>
        <translation>Vierzehn Zellen, die sich wie gebogener Draht winden.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Pond</translation>
    </message>
    <message>
        <source>A ring of eight cells around an empty square.</source>
        <translation>Ein Ring aus acht Zellen um ein leeres Quadrat.</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <translation>Shillelagh</translation>
    </message>
    <message>
        <source>Eight cells in the shape of a crooked stick.</source>
        <translation>Acht Zellen in Form eines krummen Stocks.</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <translation>Ship-tie</translation>
    </message>
    <message>
        <source>Two ships that meet tip to tip.</source>
        <translation>Zwei Schiffe, die Spitze an Spitze liegen.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Ship</translation>
    </message>
    <message>
        <source>A boat with one more cell, pointed at both ends.</source>
        <translation>Ein Boot mit einer Zelle mehr, an beiden Enden spitz.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Six cells in two rows, and rare in soups for its size.</source>
        <translation>Sechs Zellen in zwei Reihen, in Suppen selten für ihre Größe.</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spiral</translation>
    </message>
    <message>
        <source>Four arms that curl around a tub.</source>
        <translation>Vier Arme, die sich um eine Wanne winden.</translation>
    </message>
    <message>
        <source>Trans-boat with tail</source>
        <translation>Trans-boat with tail</translation>
    </message>
    <message>
        <source>A boat with a tail of four cells.</source>
        <translation>Ein Boot mit einem Schweif aus vier Zellen.</translation>
    </message>
    <message>
        <source>Tub with tail</source>
        <translation>Tub with tail</translation>
    </message>
    <message>
        <source>A tub with a tail of four cells.</source>
        <translation>Eine Wanne mit einem Schweif aus vier Zellen.</translation>
    </message>
    <message>
        <source>Tub</source>
        <translation>Tub</translation>
    </message>
    <message>
        <source>Four cells in a diamond around an empty centre.</source>
        <translation>Vier Zellen in einer Raute um eine leere Mitte.</translation>
    </message>
    <message>
        <source>Very long boat</source>
        <translation>Very long boat</translation>
    </message>
    <message>
        <source>A boat stretched by two steps along its diagonal.</source>
        <translation>Ein Boot, entlang seiner Diagonale um zwei Schritte gestreckt.</translation>
    </message>
    <message>
        <source>Billiard balls: collision</source>
        <translation>Billardkugeln: Zusammenstoß</translation>
    </message>
    <message>
        <source>Two cells meet head on, and leave at right angles to the way they came.</source>
        <translation>Zwei Zellen treffen frontal aufeinander und fliegen im rechten Winkel davon.</translation>
    </message>
    <message>
        <source>Critters: cloud</source>
        <translation>Critters: Wolke</translation>
    </message>
    <message>
        <source>Gliders keep escaping from a cloud that can never die, since no cell is ever lost.</source>
        <translation>Immer wieder entkommen Gleiter einer Wolke, die nie sterben kann, da keine Zelle verloren geht.</translation>
    </message>
    <message>
        <source>Cross neighbourhood: spaceship</source>
        <translation>Kreuz-Nachbarschaft: Raumschiff</translation>
    </message>
    <message>
        <source>Four cells in a line that move at every step. Each sees three cells along its row and its column.</source>
        <translation>Vier Zellen in einer Reihe, die sich bei jedem Schritt bewegen. Jede sieht drei Zellen weit in Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Gaussian neighbourhood: coral</source>
        <translation>Gauß-Nachbarschaft: Koralle</translation>
    </message>
    <message>
        <source>Near cells weigh more than far ones, which makes the growth smooth and round.</source>
        <translation>Nahe Zellen wiegen mehr als ferne, daher wächst das Muster glatt und rund.</translation>
    </message>
    <message>
        <source>Hexagonal glider</source>
        <translation>Sechseck-Gleiter</translation>
    </message>
    <message>
        <source>Seven hexagons that fly at half the speed of light, under a rule that tells arrangements apart.</source>
        <translation>Sieben Sechsecke, die mit halber Lichtgeschwindigkeit fliegen, unter einer Regel, die Anordnungen unterscheidet.</translation>
    </message>
    <message>
        <source>Hexagonal snowflake</source>
        <translation>Sechseck-Schneeflocke</translation>
    </message>
    <message>
        <source>A cell freezes if exactly one of its six neighbours has. Branches grow from a single cell.</source>
        <translation>Eine Zelle gefriert, wenn genau einer ihrer sechs Nachbarn gefroren ist. Aus einer Zelle wachsen Äste.</translation>
    </message>
    <message>
        <source>LifeInvestigator: spring</source>
        <translation>LifeInvestigator: Quelle</translation>
    </message>
    <message>
        <source>One fixed cell gives birth all around it, and so feeds a pattern for ever.</source>
        <translation>Eine feste Zelle gebiert ringsum und nährt so ein Muster für immer.</translation>
    </message>
    <message>
        <source>LifeInvestigator: wall</source>
        <translation>LifeInvestigator: Wand</translation>
    </message>
    <message>
        <source>A glider flies into fixed cells that kill whatever touches them.</source>
        <translation>Ein Gleiter fliegt in feste Zellen, die alles töten, was sie berührt.</translation>
    </message>
    <message>
        <source>JvN29: growing wire</source>
        <translation>JvN29: wachsender Draht</translation>
    </message>
    <message>
        <source>A pulse goes round a loop. Each copy that runs down the wire builds one more arrow at its end.</source>
        <translation>Ein Impuls läuft im Kreis. Jede Kopie, die den Draht entlangläuft, baut an dessen Ende einen weiteren Pfeil.</translation>
    </message>
    <message>
        <source>Nobili32: crossing</source>
        <translation>Nobili32: Kreuzung</translation>
    </message>
    <message>
        <source>Two loops send pulses through one junction, and neither disturbs the other.</source>
        <translation>Zwei Schleifen senden Impulse durch einen Knoten, ohne einander zu stören.</translation>
    </message>
    <message>
        <source>Rule 45</source>
        <translation>Rule 45</translation>
    </message>
    <message>
        <source>The background flashes from row to row, so each row shows where it differs from that.</source>
        <translation>Der Hintergrund schlägt von Zeile zu Zeile um, daher zeigt jede Zeile, wo sie von ihm abweicht.</translation>
    </message>
    <message>
        <source>Rule 73</source>
        <translation>Rule 73</translation>
    </message>
    <message>
        <source>Chaos that stays mirrored, drawn on a background that flashes from row to row.</source>
        <translation>Chaos, das gespiegelt bleibt, auf einem Hintergrund, der von Zeile zu Zeile umschlägt.</translation>
    </message>
    <message>
        <source>Single Rotation: spaceship</source>
        <translation>Single Rotation: Raumschiff</translation>
    </message>
    <message>
        <source>A block turns only if it has one cell in it, and yet these four cells travel.</source>
        <translation>Ein Block dreht sich nur, wenn er genau eine Zelle enthält, und doch wandern diese vier Zellen.</translation>
    </message>
    <message>
        <source>Star neighbourhood: carpet</source>
        <translation>Stern-Nachbarschaft: Teppich</translation>
    </message>
    <message>
        <source>One cell weaves a carpet. Each cell looks along eight rays.</source>
        <translation>Eine Zelle webt einen Teppich. Jede Zelle schaut acht Strahlen entlang.</translation>
    </message>
    <message>
        <source>LifeSuper: coloured gliders</source>
        <translation>LifeSuper: farbige Gleiter</translation>
    </message>
    <message>
        <source>Each glider keeps its colour. Where the two mix, their children are white.</source>
        <translation>Jeder Gleiter behält seine Farbe. Wo sich beide mischen, sind ihre Kinder weiß.</translation>
    </message>
    <message>
        <source>LifeSuper: three trails</source>
        <translation>LifeSuper: drei Spuren</translation>
    </message>
    <message>
        <source>Three gliders, each of which leaves a trail of its own colour.</source>
        <translation>Drei Gleiter, von denen jeder eine Spur in eigener Farbe hinterlässt.</translation>
    </message>
    <message>
        <source>Triangle blinker</source>
        <translation>Dreiecks-Blinker</translation>
    </message>
    <message>
        <source>Four triangles that swap between two shapes. Each has twelve neighbours.</source>
        <translation>Vier Dreiecke, die zwischen zwei Formen wechseln. Jedes hat zwölf Nachbarn.</translation>
    </message>
    <message>
        <source>Triangle crystal</source>
        <translation>Dreiecks-Kristall</translation>
    </message>
    <message>
        <source>A triangle lives for good once exactly one of the three at its sides does.</source>
        <translation>Ein Dreieck lebt für immer, sobald genau eines der drei an seinen Seiten lebt.</translation>
    </message>
    <message>
        <source>Glider under two rules</source>
        <translation>Gleiter unter zwei Regeln</translation>
    </message>
    <message>
        <source>Life and HighLife take turns, and the glider flies under both.</source>
        <translation>Life und HighLife wechseln sich ab, und der Gleiter fliegt unter beiden.</translation>
    </message>
    <message>
        <source>Lace under two rules</source>
        <translation>Spitze unter zwei Regeln</translation>
    </message>
    <message>
        <source>One rule makes cells and the other thins them out, by turns.</source>
        <translation>Abwechselnd erzeugt eine Regel Zellen, und die andere lichtet sie.</translation>
    </message>
    <message>
        <source>Out is 1 only if A and B are both 1. The right gun shoots A down, unless B has shot that gun&apos;s stream down first.</source>
        <translation>Out ist nur 1, wenn A und B beide 1 sind. Die rechte Kanone schießt A ab, außer B hat zuvor ihren Strom abgeschossen.</translation>
    </message>
    <message>
        <source>Half adder</source>
        <translation>Halbaddierer</translation>
    </message>
    <message>
        <source>Adds A and B, in binary. Carry is A AND B. A buckaroo turns that stream so that it shoots down A OR B, which leaves Sum.</source>
        <translation>Addiert A und B binär. Carry, der Übertrag, ist A UND B. Ein Buckaroo lenkt diesen Strom so um, dass er A ODER B abschießt; übrig bleibt Sum, die Summe.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>One bit of memory: a ring of four streams, each of which shoots down the next. Hold Set or Reset on until Out changes, and it stays that way.</source>
        <translation>Ein Bit Gedächtnis: ein Ring aus vier Strömen, von denen jeder den nächsten abschießt. Lassen Sie Set oder Reset an, bis Out wechselt; dann bleibt es so.</translation>
    </message>
    <message>
        <source>A stream of gliders is 1. The right gun fires all the time, and input A shoots its stream down, so Out is the opposite of A.</source>
        <translation>Ein Strom von Gleitern ist 1. Die rechte Kanone feuert immer, und Eingang A schießt ihren Strom ab; Out ist also das Gegenteil von A.</translation>
    </message>
    <message>
        <source>OR gate</source>
        <translation>ODER-Gatter</translation>
    </message>
    <message>
        <source>Out is 1 if A or B is. The right gun shoots the left gun&apos;s stream down, unless either input stops it on the way.</source>
        <translation>Out ist 1, wenn A oder B es ist. Die rechte Kanone schießt den Strom der linken ab, außer ein Eingang hält sie unterwegs auf.</translation>
    </message>
    <message>
        <source>XOR gate</source>
        <translation>XOR-Gatter</translation>
    </message>
    <message>
        <source>Out is 1 if just one of A and B is. Together they cancel. Either alone stops the right gun, which lets the left gun&apos;s stream through.</source>
        <translation>Out ist 1, wenn genau eines von A und B es ist. Zusammen löschen sie sich aus. Jedes allein hält die rechte Kanone auf, was den Strom der linken durchlässt.</translation>
    </message>
</context>
<context>
    <name>PencilTool</name>
    <message>
        <source>Pencil Stroke</source>
        <translation>Stiftstrich</translation>
    </message>
</context>
<context>
    <name>PeriodMapView</name>
    <message>
        <source>Show on the canvas</source>
        <translation>Auf der Fläche zeigen</translation>
    </message>
    <message>
        <source>Cells by period</source>
        <translation>Zellen nach Periode</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periode %1</translation>
    </message>
</context>
<context>
    <name>PictureCommands</name>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>Bild &amp;exportieren…</translation>
    </message>
    <message>
        <source>Copied the view: %L1 × %L2 pixels.</source>
        <translation>Ansicht kopiert: %L1 × %L2 Pixel.</translation>
    </message>
    <message>
        <source>image screenshot film movie video png svg gif mp4</source>
        <translation>Foto Bildschirmfoto Film Video png svg gif mp4</translation>
    </message>
    <message>
        <source>Export Wallpaper…</source>
        <translation>Hintergrundbild exportieren…</translation>
    </message>
    <message>
        <source>desktop background poster png</source>
        <translation>Wallpaper Desktop Poster png</translation>
    </message>
    <message>
        <source>Copy &amp;View as Picture</source>
        <translation>Ansicht als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Export Loo&amp;p as GIF or Video…</source>
        <translation>Schleife als GIF oder Video ex&amp;portieren…</translation>
    </message>
    <message>
        <source>animation animated film movie mp4</source>
        <translation>Animation animiert Film mp4</translation>
    </message>
</context>
<context>
    <name>PieceBar</name>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Paste mode</source>
        <translation>Einfügemodus</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>How many generations the preview looks ahead</source>
        <translation>Wie viele Generationen die Vorschau vorausblickt</translation>
    </message>
    <message>
        <source>Preview +</source>
        <translation>Vorschau +</translation>
    </message>
    <message>
        <source>Click to put it down</source>
        <translation>Zum Absetzen klicken</translation>
    </message>
    <message>
        <source>Drag or arrows: move</source>
        <translation>Ziehen oder Pfeile: bewegen</translation>
    </message>
    <message>
        <source>Arrows: move</source>
        <translation>Pfeile: bewegen</translation>
    </message>
    <message>
        <source>%1 %2: flip</source>
        <translation>%1 %2: spiegeln</translation>
    </message>
    <message>
        <source>%1 %2: turn</source>
        <translation>%1 %2: drehen</translation>
    </message>
    <message>
        <source>%1: advance</source>
        <translation>%1: vorrücken</translation>
    </message>
    <message>
        <source>%1: place</source>
        <translation>%1: platzieren</translation>
    </message>
    <message>
        <source>%1: put back</source>
        <translation>%1: verwerfen</translation>
    </message>
    <message>
        <source>Arrows: pan</source>
        <translation>Pfeile: Ansicht verschieben</translation>
    </message>
    <message>
        <source>Phase: the generations by which the piece has been advanced, or wound back</source>
        <translation>Phase: die Generationen, um die das Stück vor- oder zurückgespult wurde</translation>
    </message>
    <message>
        <source>Phase </source>
        <translation>Phase </translation>
    </message>
    <message>
        <source>The piece was not moved. Type two whole numbers, such as 12, -5.</source>
        <translation>Das Stück wurde nicht bewegt. Geben Sie zwei ganze Zahlen ein, etwa 12, -5.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Position: x and y of the top left corner</source>
        <translation>Position: x und y der linken oberen Ecke</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Offset: x and y from where the piece was lifted</source>
        <translation>Versatz: x und y von der Stelle, an der das Stück angehoben wurde</translation>
    </message>
    <message>
        <source>Move to a Position</source>
        <translation>An eine Position bewegen</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Wählen Sie zuerst Zellen aus.</translation>
    </message>
</context>
<context>
    <name>Placer</name>
    <message>
        <source>Place Pattern</source>
        <translation>Muster platzieren</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>&amp;Glider</source>
        <translation>&amp;Gleiter</translation>
    </message>
    <message>
        <source>G&amp;osper Glider Gun</source>
        <translation>G&amp;ospers Gleiterkanone</translation>
    </message>
    <message>
        <source>&amp;Lightweight Spaceship</source>
        <translation>&amp;Leichtes Raumschiff</translation>
    </message>
    <message>
        <source>&amp;Pulsar</source>
        <translation>&amp;Pulsar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>This pattern was made for the rule %1, and may behave differently here.</source>
        <translation>Dieses Muster wurde für die Regel %1 gemacht und verhält sich hier womöglich anders.</translation>
    </message>
    <message>
        <source>That pattern has no cells.</source>
        <translation>Dieses Muster hat keine Zellen.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>It may behave differently under this document&apos;s rule, %1.</source>
        <translation>Unter der Regel dieses Dokuments, %1, verhält es sich womöglich anders.</translation>
    </message>
    <message>
        <source>Keeping that rule leaves out trails, marks and walls.</source>
        <translation>Bleibt diese Regel, entfallen Spuren, Markierungen und Wände.</translation>
    </message>
    <message>
        <source>Keeping that rule leaves out any states above %1.</source>
        <translation>Bleibt diese Regel, entfallen alle Zustände über %1.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>Changing it removes any cells in states above %1.</source>
        <translation>Ein Wechsel entfernt alle Zellen in Zuständen über %1.</translation>
    </message>
    <message>
        <source>This pattern was made for the rule %1.</source>
        <translation>Dieses Muster wurde für die Regel %1 gemacht.</translation>
    </message>
    <message>
        <source>Keep This Table</source>
        <translation>Diese Tabelle behalten</translation>
    </message>
    <message>
        <source>This document&apos;s rule has the same name, but another table.</source>
        <translation>Die Regel dieses Dokuments hat denselben Namen, aber eine andere Tabelle.</translation>
    </message>
    <message>
        <source>Use the Other Table</source>
        <translation>Andere Tabelle verwenden</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>An gleicher Stelle einfügen</translation>
    </message>
    <message>
        <source>Only the live cells were pasted, since this rule has no trails, marks or walls.</source>
        <translation>Nur die lebenden Zellen wurden eingefügt, da diese Regel keine Spuren, Markierungen oder Wände hat.</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>&amp;Platzieren</translation>
    </message>
</context>
<context>
    <name>Places</name>
    <message>
        <source>Go to Coordinates…</source>
        <translation>Gehe zu Koordinaten…</translation>
    </message>
    <message>
        <source>Go to Coordinates</source>
        <translation>Gehe zu Koordinaten</translation>
    </message>
    <message>
        <source>&amp;Cell, label or bookmark:</source>
        <translation>&amp;Zelle, Beschriftung oder Lesezeichen:</translation>
    </message>
    <message>
        <source>Such as 120, -45, or a word from a label.</source>
        <translation>Etwa 120, -45 oder ein Wort aus einer Beschriftung.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>Lesezeichen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name for this view:</source>
        <translation>&amp;Name für diese Ansicht:</translation>
    </message>
    <message>
        <source>Bookmarks are saved with the pattern.</source>
        <translation>Lesezeichen werden mit dem Muster gespeichert.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>&amp;Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>&amp;Remove Bookmark</source>
        <translation>Lesezeichen &amp;entfernen</translation>
    </message>
    <message>
        <source>The cell at x %1, y %2</source>
        <translation>Die Zelle bei x %1, y %2</translation>
    </message>
    <message>
        <source>The bookmark “%1”</source>
        <translation>Das Lesezeichen „%1“</translation>
    </message>
    <message>
        <source>The label “%1”</source>
        <translation>Die Beschriftung „%1“</translation>
    </message>
    <message>
        <source>Those are not two whole numbers, and no label or bookmark has that text.</source>
        <translation>Das sind nicht zwei ganze Zahlen, und keine Beschriftung und kein Lesezeichen hat diesen Text.</translation>
    </message>
    <message>
        <source>The bookmark of that name moves here.</source>
        <translation>Das Lesezeichen dieses Namens wird hierher verlegt.</translation>
    </message>
    <message>
        <source>Remove Bookmark</source>
        <translation>Lesezeichen entfernen</translation>
    </message>
</context>
<context>
    <name>PlotDock</name>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Expor&amp;t Population as CSV…</source>
        <translation>Population als CS&amp;V exportieren…</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
</context>
<context>
    <name>PresetMatches</name>
    <message>
        <source>Matching rules</source>
        <translation>Passende Regeln</translation>
    </message>
</context>
<context>
    <name>PropertiesDock</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Who found or built it</source>
        <translation>Wer es gefunden oder gebaut hat</translation>
    </message>
    <message>
        <source>Notes that are saved with the pattern</source>
        <translation>Notizen, die mit dem Muster gespeichert werden</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Vivarium</source>
        <translation>Vivarium</translation>
    </message>
</context>
<context>
    <name>RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>Die Wiederherstellungsdatei ist beschädigt.</translation>
    </message>
    <message>
        <source>The recovery folder cannot be written to.</source>
        <translation>In den Wiederherstellungsordner kann nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>A newer Vivarium left unsaved work in recovery format %1, and this one reads format %2. The work is untouched: start the newer Vivarium to get it back.</source>
        <translation>Ein neueres Vivarium hat ungespeicherte Arbeit im Wiederherstellungsformat %1 hinterlassen; dieses liest Format %2. Die Arbeit ist unberührt: Starten Sie das neuere Vivarium, um sie zurückzuholen.</translation>
    </message>
    <message>
        <source>Vivarium ended with unsaved work in %1.</source>
        <translation>Vivarium endete mit ungespeicherter Arbeit in %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, Stand %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover this unsaved work, or discard it for good?</source>
        <translation>Diese ungespeicherte Arbeit wiederherstellen oder endgültig verwerfen?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Could not recover %1. %2 The file stays at %3.</source>
        <translation>%1 konnte nicht wiederhergestellt werden. %2 Die Datei bleibt unter %3.</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>%1 wird wiederhergestellt</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (wiederhergestellt)</translation>
    </message>
    <message>
        <source>%1 on disk is newer than the recovered work. Use Save As to keep both.</source>
        <translation>%1 auf dem Datenträger ist neuer als die wiederhergestellte Arbeit. Mit „Speichern unter“ behalten Sie beides.</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>Cells this far from the origin cannot be edited.</source>
        <translation>Zellen so weit vom Ursprung lassen sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Zoom in to draw a line.</source>
        <translation>Vergrößern Sie die Ansicht, um eine Linie zu zeichnen.</translation>
    </message>
</context>
<context>
    <name>RepeatCommands</name>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>Auswahl &amp;füllen</translation>
    </message>
    <message>
        <source>&amp;Tile Selection with Its Cells…</source>
        <translation>Auswahl mit ihren Zellen &amp;kacheln…</translation>
    </message>
    <message>
        <source>Tile Selection with the &amp;Clipboard…</source>
        <translation>Auswahl mit der &amp;Zwischenablage kacheln…</translation>
    </message>
    <message>
        <source>&amp;Repeat Selection…</source>
        <translation>Auswahl &amp;wiederholen…</translation>
    </message>
    <message>
        <source>&amp;Make a Torus of the Selection</source>
        <translation>Aus der Auswahl einen &amp;Torus machen</translation>
    </message>
    <message>
        <source>Make Torus</source>
        <translation>Torus erzeugen</translation>
    </message>
    <message>
        <source>Fill and Repeat</source>
        <translation>Füllen und wiederholen</translation>
    </message>
    <message>
        <source>Replace a &amp;State…</source>
        <translation>Einen Zustand &amp;ersetzen…</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Gap across</source>
        <translation>Abstand waagerecht</translation>
    </message>
    <message>
        <source>Gap down</source>
        <translation>Abstand senkrecht</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Whole copies fill the selection from its top left corner, with that many cells between them.</source>
        <translation>Ganze Kopien füllen die Auswahl von links oben her, mit so vielen Zellen dazwischen.</translation>
    </message>
    <message>
        <source>Copies, with the original</source>
        <translation>Kopien, samt Original</translation>
    </message>
    <message>
        <source>Offset in x</source>
        <translation>Versatz in x</translation>
    </message>
    <message>
        <source>Offset in y</source>
        <translation>Versatz in y</translation>
    </message>
    <message>
        <source>Generations further on</source>
        <translation>Generationen weiter</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Each copy differs by that much from the one before it. For a stream of ships, leave the offsets at 0 and give the period.</source>
        <translation>Jede Kopie unterscheidet sich um so viel von der vorigen. Für einen Strom von Schiffen lassen Sie den Versatz auf 0 und geben die Periode an.</translation>
    </message>
    <message>
        <source>Replace state</source>
        <translation>Ersetze Zustand</translation>
    </message>
    <message>
        <source>By state</source>
        <translation>Durch Zustand</translation>
    </message>
    <message>
        <source>Replace a State</source>
        <translation>Zustand ersetzen</translation>
    </message>
    <message>
        <source>In the selection.</source>
        <translation>In der Auswahl.</translation>
    </message>
    <message>
        <source>In the whole pattern.</source>
        <translation>Im ganzen Muster.</translation>
    </message>
</context>
<context>
    <name>RuleCommands</name>
    <message>
        <source>Cells outside the new grid: %1</source>
        <translation>Zellen außerhalb des neuen Gitters: %1</translation>
    </message>
    <message>
        <source>Trails, marks and walls, which are not alive: %1</source>
        <translation>Spuren, Markierungen und Wände, die nicht leben: %1</translation>
    </message>
    <message>
        <source>Cells in states above %1, the new rule&apos;s highest: %2</source>
        <translation>Zellen in Zuständen über %1, dem höchsten der neuen Regel: %2</translation>
    </message>
    <message>
        <source>R&amp;ule and Grid…</source>
        <translation>&amp;Regel und Gitter…</translation>
    </message>
    <message>
        <source>&amp;Type a Rule</source>
        <translation>Regel e&amp;intippen</translation>
    </message>
    <message>
        <source>Changing to %1 will remove cells.</source>
        <translation>Der Wechsel zu %1 entfernt Zellen.</translation>
    </message>
    <message>
        <source>

Undo brings them back.</source>
        <translation>

„Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Changing the rule</source>
        <translation>Regel wird geändert</translation>
    </message>
    <message>
        <source>There are two rules called %1.</source>
        <translation>Es gibt zwei Regeln namens %1.</translation>
    </message>
    <message>
        <source>This pattern has a table of its own, which differs from the one found under that name.</source>
        <translation>Dieses Muster hat eine eigene Tabelle, die sich von der unter diesem Namen gefundenen unterscheidet.</translation>
    </message>
    <message>
        <source>Keep This Table</source>
        <translation>Diese Tabelle behalten</translation>
    </message>
    <message>
        <source>Use the Other Table</source>
        <translation>Andere Tabelle verwenden</translation>
    </message>
    <message>
        <source>Say the Rule in Words</source>
        <translation>Regel in Worten</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Warum? zeigen</translation>
    </message>
</context>
<context>
    <name>RuleFiles</name>
    <message>
        <source>%1 has more than %2 lines.</source>
        <translation>%1 hat mehr als %2 Zeilen.</translation>
    </message>
    <message>
        <source>%1 has neither a @TABLE nor a @TREE.</source>
        <translation>%1 hat weder @TABLE noch @TREE.</translation>
    </message>
    <message>
        <source>%1 brings empty space to life, which a rule file may not do.</source>
        <translation>%1 erweckt leeren Raum zum Leben, was eine Regeldatei nicht darf.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 ist größer als %2 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1, line %2: the table has no &quot;%3:&quot; line.</source>
        <translation>%1, Zeile %2: Der Tabelle fehlt die Zeile „%3:“.</translation>
    </message>
    <message>
        <source>%1, line %2: the number of states must be from 2 to 256.</source>
        <translation>%1, Zeile %2: Die Zahl der Zustände muss zwischen 2 und 256 liegen.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not one of %4.</source>
        <translation>%1, Zeile %2: „%3“ gehört nicht zu %4.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no state %3. The highest is %4.</source>
        <translation>%1, Zeile %2: Es gibt keinen Zustand %3. Der höchste ist %4.</translation>
    </message>
    <message>
        <source>%1, line %2: the variable &quot;%3&quot; is not defined.</source>
        <translation>%1, Zeile %2: Die Variable „%3“ ist nicht definiert.</translation>
    </message>
    <message>
        <source>%1, line %2: a variable needs a name and states, as in var a={0,1}.</source>
        <translation>%1, Zeile %2: Eine Variable braucht einen Namen und Zustände, wie in var a={0,1}.</translation>
    </message>
    <message>
        <source>%1, line %2: a transition needs %3 entries, and this has %4.</source>
        <translation>%1, Zeile %2: Ein Übergang braucht %3 Einträge, dieser hat %4.</translation>
    </message>
    <message>
        <source>%1, line %2: the result &quot;%3&quot; must also be one of the cells.</source>
        <translation>%1, Zeile %2: Das Ergebnis „%3“ muss auch eine der Zellen sein.</translation>
    </message>
    <message>
        <source>%1, line %2: the table stands for more than %3 transitions.</source>
        <translation>%1, Zeile %2: Die Tabelle steht für mehr als %3 Übergänge.</translation>
    </message>
    <message>
        <source>%1, line %2: a node is its depth and then %3 entries.</source>
        <translation>%1, Zeile %2: Ein Knoten besteht aus seiner Tiefe und %3 Einträgen.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no state %3.</source>
        <translation>%1, Zeile %2: Es gibt keinen Zustand %3.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is not an earlier node of the depth below.</source>
        <translation>%1, Zeile %2: %3 ist kein früherer Knoten der Tiefe darunter.</translation>
    </message>
    <message>
        <source>%1, line %2: a tree starts with num_states= from 2 to 256 and num_neighbors= 4 or 8.</source>
        <translation>%1, Zeile %2: Ein Baum beginnt mit num_states= von 2 bis 256 und num_neighbors= 4 oder 8.</translation>
    </message>
    <message>
        <source>%1, line %2: the tree has %3 nodes, which is not what num_nodes= says.</source>
        <translation>%1, Zeile %2: Die Knotenzahl des Baums, %3, weicht von num_nodes= ab.</translation>
    </message>
    <message>
        <source>%1, line %2: the tree has more than %3 entries.</source>
        <translation>%1, Zeile %2: Der Baum hat mehr als %3 Einträge.</translation>
    </message>
    <message>
        <source>%1, line %2: the last node is the root, and must have depth %3.</source>
        <translation>%1, Zeile %2: Der letzte Knoten ist die Wurzel und muss die Tiefe %3 haben.</translation>
    </message>
</context>
<context>
    <name>RulePresets</name>
    <message>
        <source>Conway&apos;s original, with gliders, guns and long-lived chaos.</source>
        <translation>Conways Original, mit Gleitern, Kanonen und langlebigem Chaos.</translation>
    </message>
    <message>
        <source>Close to Life, with a small pattern that copies itself.</source>
        <translation>Nah an Life, mit einem kleinen Muster, das sich selbst kopiert.</translation>
    </message>
    <message>
        <source>No cell survives, yet nearly everything explodes.</source>
        <translation>Keine Zelle überlebt, und doch explodiert fast alles.</translation>
    </message>
    <message>
        <source>Live and dead regions behave exactly alike.</source>
        <translation>Lebende und tote Gebiete verhalten sich genau gleich.</translation>
    </message>
    <message>
        <source>Settles quickly, and is rich in slow spaceships.</source>
        <translation>Kommt schnell zur Ruhe und ist reich an langsamen Raumschiffen.</translation>
    </message>
    <message>
        <source>Spreads outwards and freezes into winding corridors.</source>
        <translation>Breitet sich aus und erstarrt zu gewundenen Gängen.</translation>
    </message>
    <message>
        <source>A maze with longer, straighter corridors.</source>
        <translation>Ein Labyrinth mit längeren, geraderen Gängen.</translation>
    </message>
    <message>
        <source>Solid diamonds with restless edges.</source>
        <translation>Massive Rauten mit unruhigen Rändern.</translation>
    </message>
    <message>
        <source>Every pattern makes copies of itself.</source>
        <translation>Jedes Muster kopiert sich selbst.</translation>
    </message>
    <message>
        <source>Cells never die: ink blots grow ladders.</source>
        <translation>Zellen sterben nie: Aus Tintenklecksen wachsen Leitern.</translation>
    </message>
    <message>
        <source>Patterns made of 2x2 blocks stay made of them.</source>
        <translation>Muster aus 2x2-Blöcken bestehen auch weiter aus ihnen.</translation>
    </message>
    <message>
        <source>Creeps outwards with a texture like coral.</source>
        <translation>Kriecht nach außen, mit einer Struktur wie Korallen.</translation>
    </message>
    <message>
        <source>A twisted vote that smooths noise into blobs.</source>
        <translation>Eine verdrehte Abstimmung, die Rauschen zu Flecken glättet.</translation>
    </message>
    <message>
        <source>Life with two changes by arrangement; the T flies.</source>
        <translation>Life mit zwei Änderungen je nach Anordnung; das T fliegt.</translation>
    </message>
    <message>
        <source>Two parents give birth unless they are side by side.</source>
        <translation>Zwei Eltern bekommen Nachwuchs, außer sie liegen nebeneinander.</translation>
    </message>
    <message>
        <source>A honeycomb with many small oscillators.</source>
        <translation>Eine Wabe mit vielen kleinen Oszillatoren.</translation>
    </message>
    <message>
        <source>Cells fire, rest and fire again; almost all of it moves.</source>
        <translation>Zellen feuern, ruhen und feuern wieder; fast alles bewegt sich.</translation>
    </message>
    <message>
        <source>Fleets of ships stream between fixed fortresses.</source>
        <translation>Flotten von Schiffen strömen zwischen festen Festungen.</translation>
    </message>
    <message>
        <source>Bursts of sparks that fade slowly.</source>
        <translation>Funkenregen, die langsam verblassen.</translation>
    </message>
    <message>
        <source>Cells see five steps away, and hollow bugs swim about.</source>
        <translation>Zellen sehen fünf Schritte weit, und hohle Käfer schwimmen umher.</translation>
    </message>
    <message>
        <source>Each cell sides with most of the 9x9 square around it.</source>
        <translation>Jede Zelle folgt der Mehrheit im 9x9-Quadrat um sie herum.</translation>
    </message>
    <message>
        <source>One cell grows downwards into a triangle of noise.</source>
        <translation>Eine Zelle wächst nach unten zu einem Dreieck aus Rauschen.</translation>
    </message>
    <message>
        <source>One cell grows downwards into a Sierpinski triangle.</source>
        <translation>Eine Zelle wächst nach unten zu einem Sierpinski-Dreieck.</translation>
    </message>
    <message>
        <source>A row of cells whose drifting stripes can compute.</source>
        <translation>Eine Zellenreihe, deren wandernde Streifen rechnen können.</translation>
    </message>
    <message>
        <source>Electrons run along wires, to build circuits with.</source>
        <translation>Elektronen laufen durch Drähte, aus denen sich Schaltungen bauen lassen.</translation>
    </message>
    <message>
        <source>Life that shows where cells have been, with marks.</source>
        <translation>Life, das zeigt, wo Zellen waren, mit Markierungen.</translation>
    </message>
    <message>
        <source>A Life-like rule.</source>
        <translation>Eine Life-ähnliche Regel.</translation>
    </message>
    <message>
        <source>A Generations rule, whose cells fade.</source>
        <translation>Eine Generations-Regel, deren Zellen verblassen.</translation>
    </message>
    <message>
        <source>A rule that tells arrangements of neighbours apart.</source>
        <translation>Eine Regel, die Anordnungen der Nachbarn unterscheidet.</translation>
    </message>
    <message>
        <source>A Margolus rule, on blocks of 2x2 cells.</source>
        <translation>Eine Margolus-Regel, auf Blöcken aus 2x2 Zellen.</translation>
    </message>
    <message>
        <source>A rule with a longer range.</source>
        <translation>Eine Regel mit größerer Reichweite.</translation>
    </message>
    <message>
        <source>LifeHistory with colours that breed true, and labels.</source>
        <translation>LifeHistory mit vererbten Farben und Beschriftungen.</translation>
    </message>
    <message>
        <source>Life with fixed cells that kill, give birth or stand in.</source>
        <translation>Life mit festen Zellen, die töten, gebären oder vertreten.</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s arrows, made for machines that copy themselves.</source>
        <translation>Von Neumanns Pfeile, für Maschinen, die sich selbst kopieren.</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, with wires that can cross.</source>
        <translation>Von Neumanns Regel, mit Drähten, die sich kreuzen können.</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, with far simpler construction.</source>
        <translation>Von Neumanns Regel, mit viel einfacherem Bauen.</translation>
    </message>
    <message>
        <source>Triangles, each with twelve neighbours.</source>
        <translation>Dreiecke mit je zwölf Nachbarn.</translation>
    </message>
    <message>
        <source>Reversible blocks, from which gliders keep escaping.</source>
        <translation>Umkehrbare Blöcke, aus denen immer wieder Gleiter entkommen.</translation>
    </message>
    <message>
        <source>Balls fly diagonally and bounce, which is enough to compute.</source>
        <translation>Kugeln fliegen schräg und prallen ab: genug zum Rechnen.</translation>
    </message>
    <message>
        <source>Life, taking turns with a rule that removes lone cells.</source>
        <translation>Life im Wechsel mit einer Regel, die einsame Zellen entfernt.</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Drag: measure  ·  From one ship to another of its kind: lane and timing</source>
        <translation>Ziehen: messen  ·  Von einem Schiff zu einem gleichen: Bahn und Zeitabstand</translation>
    </message>
    <message>
        <source>dx %1   dy %2</source>
        <translation>dx %1   dy %2</translation>
    </message>
    <message>
        <source>Lane: the same</source>
        <translation>Bahn: dieselbe</translation>
    </message>
    <message>
        <source>Lane: %1 to the right</source>
        <translation>Bahn: %1 nach rechts</translation>
    </message>
    <message>
        <source>Lane: %1 to the left</source>
        <translation>Bahn: %1 nach links</translation>
    </message>
    <message>
        <source>Generations ahead: %1</source>
        <translation>Generationen voraus: %1</translation>
    </message>
    <message>
        <source>Generations behind: %1</source>
        <translation>Generationen zurück: %1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>A grid needs a width and a height, as in :T30,20.</source>
        <translation>Ein Gitter braucht Breite und Höhe, wie in :T30,20.</translation>
    </message>
    <message>
        <source>A side of a grid can be at most %1 cells.</source>
        <translation>Eine Gitterseite darf höchstens %1 Zellen lang sein.</translation>
    </message>
    <message>
        <source>A shift is a number of cells along the edge, as in :T30+5,20.</source>
        <translation>Ein Versatz ist eine Zahl von Zellen entlang des Randes, wie in :T30+5,20.</translation>
    </message>
    <message>
        <source>Only a plane or a torus can have an unlimited side, which is what 0 means.</source>
        <translation>Nur eine Ebene oder ein Torus kann eine unbegrenzte Seite haben, wofür 0 steht.</translation>
    </message>
    <message>
        <source>A sphere is square and takes one number, as in :S30.</source>
        <translation>Eine Kugel ist quadratisch und braucht eine Zahl, wie in :S30.</translation>
    </message>
    <message>
        <source>Only a Klein bottle takes a star, as in :K30*,20.</source>
        <translation>Nur eine Kleinsche Flasche trägt einen Stern, wie in :K30*,20.</translation>
    </message>
    <message>
        <source>A Klein bottle takes one star. With both twists it is a cross-surface, :C.</source>
        <translation>Eine Kleinsche Flasche trägt einen Stern. Mit beiden Verdrehungen ist es eine Kreuzhaube, :C.</translation>
    </message>
    <message>
        <source>Only a torus or a Klein bottle can have a shift.</source>
        <translation>Nur ein Torus oder eine Kleinsche Flasche kann einen Versatz haben.</translation>
    </message>
    <message>
        <source>A grid with an unlimited side cannot have a shift.</source>
        <translation>Ein Gitter mit einer unbegrenzten Seite kann keinen Versatz haben.</translation>
    </message>
    <message>
        <source>A shift goes on the width or on the height, not on both.</source>
        <translation>Ein Versatz gehört zur Breite oder zur Höhe, nicht zu beiden.</translation>
    </message>
    <message>
        <source>A Klein bottle&apos;s shift goes on the side with the star, as in :K30*+1,20.</source>
        <translation>Der Versatz einer Kleinschen Flasche gehört zur Seite mit dem Stern, wie in :K30*+1,20.</translation>
    </message>
    <message>
        <source>A grid starts with P (plane), T (torus), K (Klein bottle), C (cross-surface) or S (sphere), as in :T30,20.</source>
        <translation>Ein Gitter beginnt mit P (Ebene), T (Torus), K (Kleinsche Flasche), C (Kreuzhaube) oder S (Kugel), wie in :T30,20.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong after the size of the grid.</source>
        <translation>„%1“ gehört nicht hinter die Größe des Gitters.</translation>
    </message>
    <message>
        <source>MAP takes 86 characters, or 22 for a hexagonal rule, or 6 for a von Neumann rule. This has %1.</source>
        <translation>MAP braucht 86 Zeichen, 22 für eine hexagonale oder 6 für eine Von-Neumann-Regel. Hier sind es %1.</translation>
    </message>
    <message>
        <source>MAP takes letters, digits, + and /, but not &quot;%1&quot;.</source>
        <translation>MAP erlaubt Buchstaben, Ziffern, + und /, aber nicht „%1“.</translation>
    </message>
    <message>
        <source>A rule has one birth list, one survival list and at most one number of states, as in B2/S345/4.</source>
        <translation>Eine Regel hat eine Geburtsliste, eine Überlebensliste und höchstens eine Zustandszahl, wie in B2/S345/4.</translation>
    </message>
    <message>
        <source>Put B before the birth counts and S before the survival counts, as in B3/S23.</source>
        <translation>Setzen Sie B vor die Zahlen für Geburt und S vor die für Überleben, wie in B3/S23.</translation>
    </message>
    <message>
        <source>V or H goes once, at the very end, as in B2/S34H.</source>
        <translation>V oder H steht einmal, ganz am Ende, wie in B2/S34H.</translation>
    </message>
    <message>
        <source>%1 neighbours have only one arrangement, so %1 takes no letters.</source>
        <translation>%1 Nachbarn haben nur eine Anordnung, daher folgen auf %1 keine Buchstaben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an arrangement of %2 neighbours. The letters for %2 are %3.</source>
        <translation>„%1“ ist keine Anordnung für die Nachbarzahl %2. Die Buchstaben für %2 sind %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a number of neighbours should, as in B3/S23.</source>
        <translation>„%1“ steht, wo eine Nachbarzahl stehen sollte, wie in B3/S23.</translation>
    </message>
    <message>
        <source>A cell has only %1 neighbours in this rule, so it cannot count %2.</source>
        <translation>Eine Zelle hat in dieser Regel nur %1 Nachbarn und kann daher nicht %2 zählen.</translation>
    </message>
    <message>
        <source>A minus needs the letters to leave out after it, as in B2-a/S12.</source>
        <translation>Auf ein Minus müssen die auszulassenden Buchstaben folgen, wie in B2-a/S12.</translation>
    </message>
    <message>
        <source>The range must be from 1 to %1.</source>
        <translation>Die Reichweite muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>The counts from %1 need an end.</source>
        <translation>Der Bereich ab %1 braucht ein Ende.</translation>
    </message>
    <message>
        <source>M is 1 to count the cell itself, or else 0.</source>
        <translation>M ist 1, wenn die Zelle selbst mitzählt, sonst 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in a rule like R5,C0,M1,S34..58,B34..45,NM.</source>
        <translation>„%1“ gehört nicht in eine Regel wie R5,C0,M1,S34..58,B34..45,NM.</translation>
    </message>
    <message>
        <source>The rule needs survival counts after S and birth counts after B, as in R5,C0,M1,S34..58,B34..45,NM.</source>
        <translation>Die Regel braucht Zahlen für Überleben nach S und für Geburt nach B, wie in R5,C0,M1,S34..58,B34..45,NM.</translation>
    </message>
    <message>
        <source>With commas, a rule is five numbers: the range, birth from and to, and survival from and to.</source>
        <translation>Mit Kommas besteht eine Regel aus fünf Zahlen: Reichweite, Geburt von und bis, Überleben von und bis.</translation>
    </message>
    <message>
        <source>The counts from %1 to %2 run backwards.</source>
        <translation>Der Bereich von %1 bis %2 läuft rückwärts.</translation>
    </message>
    <message>
        <source>The number of states must be from 2 to 256.</source>
        <translation>Die Zahl der Zustände muss zwischen 2 und 256 liegen.</translation>
    </message>
    <message>
        <source>There is no rule called &quot;%1&quot;, and no %1.rule in the rule folders.</source>
        <translation>Es gibt keine Regel namens „%1“ und keine Datei %1.rule in den Regelordnern.</translation>
    </message>
    <message>
        <source>Give a rule, such as B3/S23, or its name.</source>
        <translation>Geben Sie eine Regel wie B3/S23 oder ihren Namen an.</translation>
    </message>
    <message>
        <source>A rule with more than two states cannot have birth at 0 neighbours.</source>
        <translation>Eine Regel mit mehr als zwei Zuständen kann keine Geburt bei 0 Nachbarn haben.</translation>
    </message>
    <message>
        <source>Two alternating rules need the same neighbourhood and states. Neither may be a table, or have birth at 0 neighbours.</source>
        <translation>Zwei abwechselnde Regeln brauchen dieselbe Nachbarschaft und dieselben Zustände. Keine darf eine Tabelle sein oder Geburt bei 0 Nachbarn haben.</translation>
    </message>
    <message>
        <source>%1 can follow only a rule with two states that looks at the eight, six or four cells around, and does not alternate.</source>
        <translation>%1 kann nur einer Regel mit zwei Zuständen folgen, die auf die acht, sechs oder vier Zellen ringsum schaut und nicht abwechselt.</translation>
    </message>
    <message>
        <source>%1 can follow a rule with birth at 0 neighbours only if a cell with every neighbour alive survives.</source>
        <translation>%1 kann einer Regel mit Geburt bei 0 Nachbarn nur folgen, wenn eine Zelle überlebt, deren Nachbarn alle leben.</translation>
    </message>
    <message>
        <source>A Margolus rule is M and sixteen numbers from 0 to 15, with commas.</source>
        <translation>Eine Margolus-Regel besteht aus M und sechzehn Zahlen von 0 bis 15, mit Kommas.</translation>
    </message>
    <message>
        <source>This is a partitioned automaton (PCA), which Vivarium cannot run.</source>
        <translation>Dies ist ein partitionierter Automat (PCA), den Vivarium nicht ausführen kann.</translation>
    </message>
    <message>
        <source>This is a rule in three dimensions, which Vivarium cannot run.</source>
        <translation>Dies ist eine Regel in drei Dimensionen, die Vivarium nicht ausführen kann.</translation>
    </message>
    <message>
        <source>LifeViewer&apos;s rule &quot;none&quot; only shows a picture, so Vivarium cannot run it.</source>
        <translation>LifeViewers Regel „none“ zeigt nur ein Bild, daher kann Vivarium sie nicht ausführen.</translation>
    </message>
    <message>
        <source>This is a BSFKL rule, which Vivarium cannot run without its rule file.</source>
        <translation>Dies ist eine BSFKL-Regel, die Vivarium ohne ihre Regeldatei nicht ausführen kann.</translation>
    </message>
    <message>
        <source>This is an extended Generations rule, which Vivarium cannot run without its rule file.</source>
        <translation>Dies ist eine erweiterte Generations-Regel, die Vivarium ohne ihre Regeldatei nicht ausführen kann.</translation>
    </message>
    <message>
        <source>This is a deficient rule, which Vivarium cannot run without its rule file.</source>
        <translation>Dies ist eine defiziente Regel, die Vivarium ohne ihre Regeldatei nicht ausführen kann.</translation>
    </message>
    <message>
        <source>This is an integer or a one-dimensional rule with a range, which Vivarium cannot run.</source>
        <translation>Dies ist eine ganzzahlige oder eindimensionale Regel mit Reichweite, die Vivarium nicht ausführen kann.</translation>
    </message>
    <message>
        <source>A rule that ends in V takes only digits, not &quot;%1&quot;.</source>
        <translation>Eine Regel, die auf V endet, nimmt nur Ziffern, nicht „%1“.</translation>
    </message>
    <message>
        <source>Without commas, a rule with a range is written as r5b34t45s34t58 or r2b000008s03ff00.</source>
        <translation>Ohne Kommas schreibt man eine Regel mit Reichweite als r5b34t45s34t58 oder r2b000008s03ff00.</translation>
    </message>
    <message>
        <source>This neighbourhood adds up to %1 at most, so it cannot count %2.</source>
        <translation>Diese Nachbarschaft ergibt höchstens %1 und kann daher nicht bis %2 zählen.</translation>
    </message>
    <message>
        <source>At range %1, N@ takes %2 hexadecimal digits, not %3.</source>
        <translation>Bei Reichweite %1 nimmt N@ %2 Hexadezimalziffern, nicht %3.</translation>
    </message>
    <message>
        <source>At range %1, NW takes %2 or %3 hexadecimal digits, not %4.</source>
        <translation>Bei Reichweite %1 nimmt NW %2 oder %3 Hexadezimalziffern, nicht %4.</translation>
    </message>
    <message>
        <source>After the comma comes one hexadecimal digit for each of the %1 states.</source>
        <translation>Nach dem Komma folgt eine Hexadezimalziffer für jeden der %1 Zustände.</translation>
    </message>
    <message>
        <source>Vivarium cannot run a weighted rule in which state 0, empty space, has a weight.</source>
        <translation>Vivarium kann keine gewichtete Regel ausführen, in der Zustand 0, der leere Raum, ein Gewicht hat.</translation>
    </message>
    <message>
        <source>Vivarium has no neighbourhood N%1. After N comes one of %2.</source>
        <translation>Vivarium kennt keine Nachbarschaft N%1. Auf N folgt eines der Zeichen %2.</translation>
    </message>
    <message>
        <source>W takes a number from 0 to 255, as in W30.</source>
        <translation>W nimmt eine Zahl von 0 bis 255, wie in W30.</translation>
    </message>
    <message>
        <source>A | stands between two rules, as in B3/S23|B36/S23.</source>
        <translation>Ein | steht zwischen zwei Regeln, wie in B3/S23|B36/S23.</translation>
    </message>
    <message>
        <source>A rule with a range or on triangles runs only on a plane or on a torus with no shift.</source>
        <translation>Eine Regel mit Reichweite oder auf Dreiecken läuft nur auf einer Ebene oder auf einem Torus ohne Versatz.</translation>
    </message>
    <message>
        <source>With more than two states, birth at a count of 0 needs a finite grid, such as :T200,200.</source>
        <translation>Mit mehr als zwei Zuständen braucht Geburt bei 0 ein endliches Gitter, etwa :T200,200.</translation>
    </message>
    <message>
        <source>This Margolus rule fills empty space with a pattern. Its first number must be 0; or 15, with 0 or 15 as its last.</source>
        <translation>Diese Margolus-Regel füllt den leeren Raum mit einem Muster. Ihre erste Zahl muss 0 sein; oder 15, mit 0 oder 15 als letzter.</translation>
    </message>
    <message>
        <source>A Margolus rule runs only on a plane, or on a torus with even sides and no shift.</source>
        <translation>Eine Margolus-Regel läuft nur auf einer Ebene oder auf einem Torus mit geraden Seitenlängen ohne Versatz.</translation>
    </message>
</context>
<context>
    <name>RunControls</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Z&amp;urücksetzen</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>&amp;Engine</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pau&amp;se</translation>
    </message>
    <message>
        <source>Step One Generation</source>
        <translation>Eine Generation weiter</translation>
    </message>
</context>
<context>
    <name>SaveQuestions</name>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep Generation %1</source>
        <translation>Generation %1 behalten</translation>
    </message>
    <message>
        <source>Save Generation %1</source>
        <translation>Generation %1 speichern</translation>
    </message>
    <message>
        <source>The pattern has run from generation %1 to %2. You can run the earlier one again, but the later one cannot be run backwards.</source>
        <translation>Das Muster ist von Generation %1 bis %2 gelaufen. Die frühere können Sie erneut laufen lassen, die spätere aber nicht rückwärts.</translation>
    </message>
    <message>
        <source>Which generation should “%1” keep?</source>
        <translation>Welche Generation soll „%1“ enthalten?</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>Replacing the file destroys those changes. A new file keeps both versions.</source>
        <translation>Beim Ersetzen der Datei gehen diese Änderungen verloren. Mit einer neuen Datei bleiben beide Fassungen erhalten.</translation>
    </message>
    <message>
        <source>“%1” holds more than was opened.</source>
        <translation>„%1“ enthält mehr, als geöffnet wurde.</translation>
    </message>
    <message>
        <source>Replacing the file destroys %1. A new file leaves it as it is.</source>
        <translation>Beim Ersetzen der Datei geht verloren: %1. Mit einer neuen Datei bleibt sie, wie sie ist.</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>Kopie</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>The cells lie too far from the origin.</source>
        <translation>Die Zellen liegen zu weit vom Ursprung entfernt.</translation>
    </message>
    <message>
        <source>That is %1 cells, and the limit is %2.</source>
        <translation>Das sind %1 Zellen, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>That is outside the grid.</source>
        <translation>Das liegt außerhalb des Gitters.</translation>
    </message>
    <message>
        <source>The rule has no state %1.</source>
        <translation>Die Regel hat keinen Zustand %1.</translation>
    </message>
    <message>
        <source>A rectangle is four numbers: x, y, width and height.</source>
        <translation>Ein Rechteck besteht aus vier Zahlen: x, y, Breite und Höhe.</translation>
    </message>
    <message>
        <source>A rectangle&apos;s width and height must be above 0.</source>
        <translation>Breite und Höhe eines Rechtecks müssen über 0 liegen.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>Nichts ist ausgewählt.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, or is too large.</source>
        <translation>„%1“ ist keine ganze Zahl oder zu groß.</translation>
    </message>
    <message>
        <source>Argument %1 must be from %2 to %3.</source>
        <translation>Argument %1 muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>There is no mode “%1”.</source>
        <translation>Es gibt keinen Modus „%1“.</translation>
    </message>
    <message>
        <source>The clipboard holds no pattern.</source>
        <translation>Die Zwischenablage enthält kein Muster.</translation>
    </message>
    <message>
        <source>The format must be rle, rle.gz, mc or mc.gz.</source>
        <translation>Das Format muss rle, rle.gz, mc oder mc.gz sein.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Es gibt keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be changed.</source>
        <translation>Der Ordner „%1“ lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>There are %1 matches, and a list can hold a million.</source>
        <translation>Es gibt %1 Treffer, und eine Liste fasst eine Million.</translation>
    </message>
    <message>
        <source>Vivarium lacks this function. It has no overlay, sound or network for scripts.</source>
        <translation>Diese Funktion fehlt in Vivarium. Es hat für Skripte kein Overlay, keinen Ton und kein Netzwerk.</translation>
    </message>
    <message>
        <source>The number of generations is negative.</source>
        <translation>Die Zahl der Generationen ist negativ.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>Es gibt keine Option „%1“.</translation>
    </message>
    <message>
        <source>Red, green and blue run from 0 to 255.</source>
        <translation>Rot, Grün und Blau reichen von 0 bis 255.</translation>
    </message>
    <message>
        <source>There is no colour “%1”.</source>
        <translation>Es gibt keine Farbe „%1“.</translation>
    </message>
    <message>
        <source>The list must hold two colours, or a state and a colour in turn.</source>
        <translation>Die Liste muss zwei Farben enthalten oder abwechselnd einen Zustand und eine Farbe.</translation>
    </message>
    <message>
        <source>The form must be “plain”, “History” or “Super”.</source>
        <translation>Die Form muss „plain“, „History“ oder „Super“ sein.</translation>
    </message>
    <message>
        <source>There is no algorithm “%1”.</source>
        <translation>Es gibt keinen Algorithmus „%1“.</translation>
    </message>
    <message>
        <source>The percentage must be from 1 to 100.</source>
        <translation>Der Prozentsatz muss zwischen 1 und 100 liegen.</translation>
    </message>
    <message>
        <source>The step is longer than 2^%1 generations.</source>
        <translation>Der Schritt ist länger als 2^%1 Generationen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Do Not Save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Es gibt keine Datei „%1“.</translation>
    </message>
    <message>
        <source>There is no event “%1”.</source>
        <translation>Es gibt kein Ereignis „%1“.</translation>
    </message>
    <message>
        <source>There is no cursor “%1”.</source>
        <translation>Es gibt keinen Zeiger „%1“.</translation>
    </message>
    <message>
        <source>There is no layer %1.</source>
        <translation>Es gibt keine Ebene %1.</translation>
    </message>
    <message>
        <source>The layer cannot be read.</source>
        <translation>Die Ebene lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The layer has been closed.</source>
        <translation>Die Ebene wurde geschlossen.</translation>
    </message>
    <message>
        <source>There can be no more than %1 layers.</source>
        <translation>Es kann höchstens %1 Ebenen geben.</translation>
    </message>
    <message>
        <source>The last layer cannot be deleted.</source>
        <translation>Die letzte Ebene lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>The module %1 is a part of Golly, and no Golly that has it was found. Get Golly from https://golly.sourceforge.io, and name its folder in Edit &gt; Preferences or in the variable VIVARIUM_GOLLY.</source>
        <translation>Das Modul %1 gehört zu Golly, und es wurde kein Golly gefunden, das es hat. Holen Sie Golly von https://golly.sourceforge.io und nennen Sie seinen Ordner unter Bearbeiten &gt; Einstellungen oder in der Variablen VIVARIUM_GOLLY.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>The script has ended.</source>
        <translation>Das Skript ist beendet.</translation>
    </message>
    <message>
        <source>Vivarium is not fully installed: %1 is missing.</source>
        <translation>Vivarium ist nicht vollständig installiert: %1 fehlt.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Too many scripts have opened each other.</source>
        <translation>Zu viele Skripte haben einander geöffnet.</translation>
    </message>
    <message>
        <source>%1 cannot run scripts. They need Python 3.9 or later, with its module ctypes.</source>
        <translation>%1 kann keine Skripte ausführen. Sie brauchen Python 3.9 oder neuer mit dem Modul ctypes.</translation>
    </message>
    <message>
        <source>%1 crashed while it ran %2.</source>
        <translation>%1 ist beim Ausführen von %2 abgestürzt.</translation>
    </message>
    <message>
        <source>%1 ended with status %2 while it ran %3.</source>
        <translation>%1 endete beim Ausführen von %3 mit Status %2.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Item %1 of the list is not a whole number.</source>
        <translation>Eintrag %1 der Liste ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Argument %1 must be a list of whole numbers.</source>
        <translation>Argument %1 muss eine Liste ganzer Zahlen sein.</translation>
    </message>
    <message>
        <source>Argument %1 is missing.</source>
        <translation>Argument %1 fehlt.</translation>
    </message>
    <message>
        <source>Argument %1 must be a string.</source>
        <translation>Argument %1 muss eine Zeichenkette sein.</translation>
    </message>
    <message>
        <source>This looks like a script for Python 2. Vivarium runs Python 3.</source>
        <translation>Das sieht nach einem Skript für Python 2 aus. Vivarium führt Python 3 aus.</translation>
    </message>
    <message>
        <source>The name of a script ends in .lua or .py.</source>
        <translation>Der Name eines Skripts endet auf .lua oder .py.</translation>
    </message>
    <message>
        <source>This script needs Python 3, which was not found. Install it, or name the program in Edit &gt; Preferences.</source>
        <translation>Dieses Skript braucht Python 3, das nicht gefunden wurde. Installieren Sie es oder nennen Sie das Programm unter Bearbeiten &gt; Einstellungen.</translation>
    </message>
    <message>
        <source>The library has no pattern called “%1”.</source>
        <translation>Die Bibliothek hat kein Muster namens „%1“.</translation>
    </message>
</context>
<context>
    <name>ScriptDialogs</name>
    <message>
        <source>&amp;Run This Script</source>
        <translation>Dieses Skript &amp;ausführen</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>A script can do all that you can, such as read or delete your files. Run it only if you trust it.</source>
        <translation>Ein Skript kann alles, was Sie können, etwa Ihre Dateien lesen oder löschen. Führen Sie es nur aus, wenn Sie ihm vertrauen.</translation>
    </message>
    <message>
        <source>This one is too long to show in full.</source>
        <translation>Dieses ist zu lang, um es ganz zu zeigen.</translation>
    </message>
    <message>
        <source>Run “%1”?</source>
        <translation>„%1“ ausführen?</translation>
    </message>
</context>
<context>
    <name>ScriptMenu</name>
    <message>
        <source>S&amp;cripts</source>
        <translation>S&amp;kripte</translation>
    </message>
    <message>
        <source>&amp;Run Script…</source>
        <translation>Skript &amp;ausführen…</translation>
    </message>
    <message>
        <source>Run R&amp;ecent</source>
        <translation>Zu&amp;letzt ausgeführt</translation>
    </message>
    <message>
        <source>Run Clip&amp;board</source>
        <translation>&amp;Zwischenablage ausführen</translation>
    </message>
    <message>
        <source>&amp;Stop Script</source>
        <translation>Skript an&amp;halten</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;My Scripts</source>
        <translation>&amp;Meine Skripte</translation>
    </message>
    <message>
        <source>&amp;Golly&apos;s Scripts</source>
        <translation>&amp;Gollys Skripte</translation>
    </message>
    <message>
        <source>Open My Scripts &amp;Folder</source>
        <translation>&amp;Ordner meiner Skripte öffnen</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
        <source>Clipboard script</source>
        <translation>Skript aus der Zwischenablage</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>%1 cannot be searched. A search needs a rule of two states on the eight nearest cells or fewer, such as B36/S23 or B2-a/S12.</source>
        <translation>%1 lässt sich nicht durchsuchen. Eine Suche braucht eine Regel mit zwei Zuständen und höchstens den acht nächsten Zellen, etwa B36/S23 oder B2-a/S12.</translation>
    </message>
    <message>
        <source>%1 has a bounded grid, but soups run on the unbounded plane. Use %2.</source>
        <translation>%1 hat ein begrenztes Gitter, aber Suppen laufen auf der unbegrenzten Ebene. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>Block-laying switch engine</source>
        <translation>Blöcke legende Switch Engine</translation>
    </message>
    <message>
        <source>Glider-producing switch engine</source>
        <translation>Gleiter erzeugende Switch Engine</translation>
    </message>
    <message>
        <source>Soup %1 does not make %2. The haul may be another program&apos;s.</source>
        <translation>Die Suppe %1 erzeugt %2 nicht. Der Fang stammt vielleicht von einem anderen Programm.</translation>
    </message>
    <message>
        <source>Soups %1 of root %2 would be counted twice.</source>
        <translation>Die Suppen %1 der Wurzel %2 würden doppelt gezählt.</translation>
    </message>
    <message>
        <source>The rules differ: %1 and %2.</source>
        <translation>Die Regeln sind verschieden: %1 und %2.</translation>
    </message>
    <message>
        <source>The symmetries differ: %1 and %2.</source>
        <translation>Die Symmetrien sind verschieden: %1 und %2.</translation>
    </message>
    <message>
        <source>The counts are too large.</source>
        <translation>Die Anzahlen sind zu groß.</translation>
    </message>
    <message>
        <source>Another program has changed the file. Is a second search writing to it?</source>
        <translation>Ein anderes Programm hat die Datei geändert. Schreibt eine zweite Suche hinein?</translation>
    </message>
    <message>
        <source>Expected a line like &quot;%1&quot;, not &quot;%2&quot;.</source>
        <translation>Erwartet wurde eine Zeile wie „%1“, nicht „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes a second time. A file holds one haul, and merging adds hauls up.</source>
        <translation>„%1“ kommt ein zweites Mal vor. Eine Datei enthält einen Fang; mehrere werden durch Zusammenführen addiert.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the census table.</source>
        <translation>„%1“ steht nicht in der Tabelle der Zählung.</translation>
    </message>
    <message>
        <source>This is not a whole haul: it has no %1 line.</source>
        <translation>Dies ist kein vollständiger Fang: Die Zeile %1 fehlt.</translation>
    </message>
    <message>
        <source>The root %1 does not match its @MD5 line.</source>
        <translation>Die Wurzel %1 passt nicht zu ihrer @MD5-Zeile.</translation>
    </message>
    <message>
        <source>The haul is damaged: it states %1 soups, but its ranges have %2.</source>
        <translation>Der Fang ist beschädigt: Er nennt %1 Suppen, aber seine Bereiche haben %2.</translation>
    </message>
    <message>
        <source>The haul is damaged or cut short: it states %1 objects, but lists %2.</source>
        <translation>Der Fang ist beschädigt oder abgeschnitten: Er nennt %1 Objekte, führt aber %2 auf.</translation>
    </message>
    <message>
        <source>The haul is damaged: soup %1 is a sample, but is not in its ranges.</source>
        <translation>Der Fang ist beschädigt: Die Suppe %1 ist ein Beispiel, liegt aber nicht in seinen Bereichen.</translation>
    </message>
    <message>
        <source>There is not enough memory to go on searching.</source>
        <translation>Der Speicher reicht nicht, um weiterzusuchen.</translation>
    </message>
    <message>
        <source>There is no symmetry &quot;%1&quot;. These exist: %2.</source>
        <translation>Es gibt keine Symmetrie „%1“. Diese gibt es: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a root, which is 1 to 100 ASCII characters with no blanks.</source>
        <translation>„%1“ kann keine Wurzel sein. Sie besteht aus 1 bis 100 ASCII-Zeichen ohne Leerraum.</translation>
    </message>
    <message>
        <source>Only a rule of cells can be searched.</source>
        <translation>Nur eine Regel für Zellen lässt sich durchsuchen.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag: select a rectangle  ·  Double-click: select an object, and click on for more  ·  Shift: add</source>
        <translation>Ziehen: Rechteck auswählen  ·  Doppelklick: Objekt auswählen, weitere Klicks für mehr  ·  Umschalt: hinzufügen</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>&amp;Selection</source>
        <translation>Aus&amp;wahl</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select Ob&amp;ject at Pointer</source>
        <translation>Ob&amp;jekt am Zeiger auswählen</translation>
    </message>
    <message>
        <source>&amp;Shrink to Fit</source>
        <translation>Auf Inhalt ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Shrink to Fit</source>
        <translation>Auf Inhalt verkleinern</translation>
    </message>
    <message>
        <source>&amp;Clear Inside</source>
        <translation>&amp;Innen löschen</translation>
    </message>
    <message>
        <source>Clear Inside</source>
        <translation>Innen löschen</translation>
    </message>
    <message>
        <source>Clear &amp;Outside</source>
        <translation>A&amp;ußen löschen</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Außen löschen</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>I&amp;nvertieren</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertieren</translation>
    </message>
    <message>
        <source>Save Selection to &amp;Library…</source>
        <translation>Auswahl in &amp;Bibliothek speichern…</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>&amp;Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>&amp;Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Rotate Anticlock&amp;wise</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>S&amp;chieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Left</source>
        <translation>Nach &amp;links schieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Right</source>
        <translation>Nach &amp;rechts schieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Up</source>
        <translation>Nach &amp;oben schieben</translation>
    </message>
    <message>
        <source>Nudge &amp;Down</source>
        <translation>Nach &amp;unten schieben</translation>
    </message>
    <message>
        <source>Nudge 10 Cells Left</source>
        <translation>10 Zellen nach links schieben</translation>
    </message>
    <message>
        <source>Nudge 10 Cells Right</source>
        <translation>10 Zellen nach rechts schieben</translation>
    </message>
    <message>
        <source>Nudge 10 Cells Up</source>
        <translation>10 Zellen nach oben schieben</translation>
    </message>
    <message>
        <source>Nudge 10 Cells Down</source>
        <translation>10 Zellen nach unten schieben</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Platzieren</translation>
    </message>
    <message>
        <source>D&amp;eselect</source>
        <translation>Auswahl auf&amp;heben</translation>
    </message>
    <message>
        <source>Paste &amp;Mode</source>
        <translation>Einfüge&amp;modus</translation>
    </message>
    <message>
        <source>Paste with &amp;OR</source>
        <translation>Mit &amp;OR einfügen</translation>
    </message>
    <message>
        <source>Paste with &amp;XOR</source>
        <translation>Mit &amp;XOR einfügen</translation>
    </message>
    <message>
        <source>Paste and Over&amp;write</source>
        <translation>Einfügen und &amp;ersetzen</translation>
    </message>
    <message>
        <source>&amp;Next Paste Mode</source>
        <translation>&amp;Nächster Einfügemodus</translation>
    </message>
    <message>
        <source>Put &amp;Back</source>
        <translation>V&amp;erwerfen</translation>
    </message>
    <message>
        <source>Advance Selection</source>
        <translation>Auswahl &amp;vorrücken</translation>
    </message>
    <message>
        <source>Keep Parit&amp;y</source>
        <translation>&amp;Parität beibehalten</translation>
    </message>
    <message>
        <source>Where the rule minds even and odd positions or generations, pastes and moves keep them</source>
        <translation>Wo die Regel gerade und ungerade Orte oder Generationen unterscheidet, bleiben sie beim Einfügen und Verschieben erhalten</translation>
    </message>
    <message>
        <source>Slide a Ship &amp;Forwards</source>
        <translation>Schiff vorwärts gleiten lassen</translation>
    </message>
    <message>
        <source>Slide a Ship &amp;Backwards</source>
        <translation>Schiff rückwärts gleiten lassen</translation>
    </message>
    <message>
        <source>Wind Selection Bac&amp;k</source>
        <translation>Auswahl zurückspulen</translation>
    </message>
</context>
<context>
    <name>SelectionDisplay</name>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1, %2 alive</source>
        <translation>%1, lebend: %2</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Edit Name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Edit Author</source>
        <translation>Autor ändern</translation>
    </message>
    <message>
        <source>Edit Comments</source>
        <translation>Kommentare ändern</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Put Back</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Recovered Edits</source>
        <translation>Wiederhergestellte Änderungen</translation>
    </message>
    <message>
        <source>Step Back to Generation %1</source>
        <translation>Zurück zu Generation %1</translation>
    </message>
    <message>
        <source>Run to Generation %1</source>
        <translation>Lauf bis Generation %1</translation>
    </message>
</context>
<context>
    <name>Shader</name>
    <message>
        <source>The graphics driver could not compile %1: %2</source>
        <translation>Der Grafiktreiber konnte %1 nicht übersetzen: %2</translation>
    </message>
    <message>
        <source>The graphics device has stopped working.</source>
        <translation>Das Grafikgerät arbeitet nicht mehr.</translation>
    </message>
    <message>
        <source>The graphics driver gave no OpenGL 3.3 context.</source>
        <translation>Der Grafiktreiber hat keinen OpenGL-3.3-Kontext geliefert.</translation>
    </message>
    <message>
        <source>The shader engine needs a plain torus, or a grid with four dead edges.</source>
        <translation>Die Shader-Engine braucht einen einfachen Torus oder ein Gitter mit vier toten Rändern.</translation>
    </message>
    <message>
        <source>The shader engine runs ranges up to %1.</source>
        <translation>Die Shader-Engine schafft Reichweiten bis %1.</translation>
    </message>
    <message>
        <source>A grid of %1 by %2 is too large for the shader engine.</source>
        <translation>Ein Gitter von %1 mal %2 ist zu groß für die Shader-Engine.</translation>
    </message>
    <message>
        <source>The shader engine cannot run %1. It runs no rule tables or Margolus rules, and with a range only squares, diamonds and circles.</source>
        <translation>Die Shader-Engine kann %1 nicht ausführen. Sie kennt keine Regeltabellen und Margolus-Regeln, und mit Reichweite nur Quadrate, Rauten und Kreise.</translation>
    </message>
</context>
<context>
    <name>ShortcutEditor</name>
    <message>
        <source>Search by command, menu or key</source>
        <translation>Nach Befehl, Menü oder Taste suchen</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Z&amp;urücksetzen</translation>
    </message>
    <message>
        <source>R&amp;eset All…</source>
        <translation>All&amp;e zurücksetzen…</translation>
    </message>
    <message>
        <source>Reset every shortcut?</source>
        <translation>Alle Tastenkürzel zurücksetzen?</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>Die von Ihnen gewählten Tasten gehen verloren.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Keep Only Here</source>
        <translation>Nur hier &amp;behalten</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Press the keys for “%1”, or Esc to leave it as it is.</source>
        <translation>Drücken Sie die Tasten für „%1“ oder Esc, um nichts zu ändern.</translation>
    </message>
    <message>
        <source>“%1” has the same keys as %2. They do nothing while they are shared.</source>
        <translation>„%1“ hat dieselben Tasten wie %2. Solange sie geteilt sind, bewirken sie nichts.</translation>
    </message>
    <message>
        <source>These have keys in conflict: %1.</source>
        <translation>Diese haben widersprüchliche Tasten: %1.</translation>
    </message>
    <message>
        <source>Choose a command and press Enter, then its new keys.</source>
        <translation>Wählen Sie einen Befehl, drücken Sie die Eingabetaste und dann die neuen Tasten.</translation>
    </message>
    <message>
        <source>Use &amp;Golly&apos;s Keys</source>
        <translation>&amp;Gollys Tasten verwenden</translation>
    </message>
    <message>
        <source>Enter plays, Space and Tab step, and so on. Reset All brings Vivarium&apos;s keys back.</source>
        <translation>Eingabe spielt ab, Leertaste und Tab gehen einen Schritt, und so weiter. „Alle zurücksetzen“ bringt Vivariums Tasten zurück.</translation>
    </message>
    <message>
        <source>Golly&apos;s keys are in use. The commands whose keys have changed are bold in the list.</source>
        <translation>Gollys Tasten sind in Gebrauch. Befehle mit geänderten Tasten stehen fett in der Liste.</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>There is not enough memory for this edit.</source>
        <translation>Der Speicher reicht für diese Änderung nicht aus.</translation>
    </message>
    <message>
        <source>The shader engine does not work, so cells are stepped on the processor.</source>
        <translation>Die Shader-Engine funktioniert nicht, daher werden die Zellen auf dem Prozessor berechnet.</translation>
    </message>
</context>
<context>
    <name>SpeedControl</name>
    <message>
        <source>%L1 gen/s</source>
        <translation>%L1 Gen./s</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>Accelerating</source>
        <translation>Steigend</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Sc&amp;hneller</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation>%L1 Schr./s</translation>
    </message>
    <message>
        <source>Speed, in steps a second</source>
        <translation>Tempo, in Schritten je Sekunde</translation>
    </message>
</context>
<context>
    <name>SplitView</name>
    <message>
        <source>&amp;Split the View</source>
        <translation>Ansicht &amp;teilen</translation>
    </message>
    <message>
        <source>Link the Tabs&apos; &amp;Cameras</source>
        <translation>&amp;Kameras der Tabs koppeln</translation>
    </message>
    <message>
        <source>Link the Tabs&apos; &amp;Runs</source>
        <translation>&amp;Läufe der Tabs koppeln</translation>
    </message>
    <message>
        <source>Split View</source>
        <translation>Geteilte Ansicht</translation>
    </message>
    <message>
        <source>Show the Next &amp;Tab Beside This</source>
        <translation>&amp;Nächsten Tab daneben zeigen</translation>
    </message>
    <message>
        <source>&amp;Work on the Other Side</source>
        <translation>Auf der &amp;anderen Seite arbeiten</translation>
    </message>
    <message>
        <source>Show in Split View</source>
        <translation>In geteilter Ansicht zeigen</translation>
    </message>
    <message>
        <source>Second view</source>
        <translation>Zweite Ansicht</translation>
    </message>
    <message>
        <source>No other pattern is open.</source>
        <translation>Kein anderes Muster ist geöffnet.</translation>
    </message>
    <message>
        <source>%1: click to work here</source>
        <translation>%1: klicken, um hier zu arbeiten</translation>
    </message>
    <message>
        <source>%1, generation %2</source>
        <translation>%1, Generation %2</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Click: stamp what was last copied  ·  %1 %2: flip  ·  %3 %4: turn</source>
        <translation>Klick: zuletzt Kopiertes stempeln  ·  %1 %2: spiegeln  ·  %3 %4: drehen</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>Soup</source>
        <translation>Suppe</translation>
    </message>
</context>
<context>
    <name>StatePicker</name>
    <message>
        <source>State to draw</source>
        <translation>Zustand zum Zeichnen</translation>
    </message>
    <message>
        <source>Draw Next State</source>
        <translation>Nächsten Zustand zeichnen</translation>
    </message>
    <message>
        <source>Draw Previous State</source>
        <translation>Vorherigen Zustand zeichnen</translation>
    </message>
    <message>
        <source>State to Draw</source>
        <translation>Zustand zum Zeichnen</translation>
    </message>
    <message>
        <source>Draw State %1</source>
        <translation>Zustand %1 zeichnen</translation>
    </message>
</context>
<context>
    <name>StatePointer</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Draw the State at the Pointer</source>
        <translation>Zustand am Zeiger zeichnen</translation>
    </message>
</context>
<context>
    <name>States</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>live</source>
        <translation>lebend</translation>
    </message>
    <message>
        <source>once live</source>
        <translation>einst lebend</translation>
    </message>
    <message>
        <source>marked live</source>
        <translation>markiert, lebend</translation>
    </message>
    <message>
        <source>marked dead</source>
        <translation>markiert, tot</translation>
    </message>
    <message>
        <source>start live</source>
        <translation>lebend seit Beginn</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>barrier live</source>
        <translation>Sperre, lebend</translation>
    </message>
    <message>
        <source>barrier dead</source>
        <translation>Sperre, tot</translation>
    </message>
    <message>
        <source>second live</source>
        <translation>lebend, zweite Art</translation>
    </message>
    <message>
        <source>second trail</source>
        <translation>Spur, zweite Art</translation>
    </message>
    <message>
        <source>third live</source>
        <translation>lebend, dritte Art</translation>
    </message>
    <message>
        <source>third trail</source>
        <translation>Spur, dritte Art</translation>
    </message>
    <message>
        <source>white live</source>
        <translation>lebend, weiß</translation>
    </message>
    <message>
        <source>fading label</source>
        <translation>verblassende Schrift</translation>
    </message>
    <message>
        <source>orange live</source>
        <translation>lebend, orange</translation>
    </message>
    <message>
        <source>fuse label</source>
        <translation>Lunten-Schrift</translation>
    </message>
    <message>
        <source>pink live</source>
        <translation>lebend, rosa</translation>
    </message>
    <message>
        <source>cycling label 1</source>
        <translation>wechselnde Schrift 1</translation>
    </message>
    <message>
        <source>cyan live</source>
        <translation>lebend, türkis</translation>
    </message>
    <message>
        <source>cycling label 2</source>
        <translation>wechselnde Schrift 2</translation>
    </message>
    <message>
        <source>lime live</source>
        <translation>lebend, limette</translation>
    </message>
    <message>
        <source>cycling label 3</source>
        <translation>wechselnde Schrift 3</translation>
    </message>
    <message>
        <source>violet live</source>
        <translation>lebend, violett</translation>
    </message>
    <message>
        <source>waking label</source>
        <translation>erwachende Schrift</translation>
    </message>
    <message>
        <source>sand live</source>
        <translation>lebend, sandfarben</translation>
    </message>
    <message>
        <source>killer, on</source>
        <translation>tötet, an</translation>
    </message>
    <message>
        <source>killer, off</source>
        <translation>tötet, aus</translation>
    </message>
    <message>
        <source>always on</source>
        <translation>immer an</translation>
    </message>
    <message>
        <source>always off</source>
        <translation>immer aus</translation>
    </message>
    <message>
        <source>flashing killer, on</source>
        <translation>tötet blinkend, an</translation>
    </message>
    <message>
        <source>flashing killer, off</source>
        <translation>tötet blinkend, aus</translation>
    </message>
    <message>
        <source>parent, on</source>
        <translation>gebiert, an</translation>
    </message>
    <message>
        <source>parent, off</source>
        <translation>gebiert, aus</translation>
    </message>
    <message>
        <source>flashing, on</source>
        <translation>blinkt, an</translation>
    </message>
    <message>
        <source>flashing, off</source>
        <translation>blinkt, aus</translation>
    </message>
    <message>
        <source>flashing parent, on</source>
        <translation>gebiert blinkend, an</translation>
    </message>
    <message>
        <source>flashing parent, off</source>
        <translation>gebiert blinkend, aus</translation>
    </message>
    <message>
        <source>toggler</source>
        <translation>Umschalter</translation>
    </message>
    <message>
        <source>catalyst</source>
        <translation>Katalysator</translation>
    </message>
    <message>
        <source>killing catalyst</source>
        <translation>tötender Katalysator</translation>
    </message>
    <message>
        <source>on for dead cells</source>
        <translation>an für tote Zellen</translation>
    </message>
    <message>
        <source>on for live cells</source>
        <translation>an für lebende Zellen</translation>
    </message>
    <message>
        <source>flashing, on for dead cells</source>
        <translation>blinkt, an für tote Zellen</translation>
    </message>
    <message>
        <source>flashing, on for live cells</source>
        <translation>blinkt, an für lebende Zellen</translation>
    </message>
    <message>
        <source>building</source>
        <translation>im Bau</translation>
    </message>
    <message>
        <source>building 0</source>
        <translation>im Bau 0</translation>
    </message>
    <message>
        <source>building 1</source>
        <translation>im Bau 1</translation>
    </message>
    <message>
        <source>building 00</source>
        <translation>im Bau 00</translation>
    </message>
    <message>
        <source>building 01</source>
        <translation>im Bau 01</translation>
    </message>
    <message>
        <source>building 10</source>
        <translation>im Bau 10</translation>
    </message>
    <message>
        <source>building 11</source>
        <translation>im Bau 11</translation>
    </message>
    <message>
        <source>building 000</source>
        <translation>im Bau 000</translation>
    </message>
    <message>
        <source>ordinary east</source>
        <translation>Ost, ruhend</translation>
    </message>
    <message>
        <source>ordinary north</source>
        <translation>Nord, ruhend</translation>
    </message>
    <message>
        <source>ordinary west</source>
        <translation>West, ruhend</translation>
    </message>
    <message>
        <source>ordinary south</source>
        <translation>Süd, ruhend</translation>
    </message>
    <message>
        <source>excited ordinary east</source>
        <translation>Ost, erregt</translation>
    </message>
    <message>
        <source>excited ordinary north</source>
        <translation>Nord, erregt</translation>
    </message>
    <message>
        <source>excited ordinary west</source>
        <translation>West, erregt</translation>
    </message>
    <message>
        <source>excited ordinary south</source>
        <translation>Süd, erregt</translation>
    </message>
    <message>
        <source>special east</source>
        <translation>Ost, speziell, ruhend</translation>
    </message>
    <message>
        <source>special north</source>
        <translation>Nord, speziell, ruhend</translation>
    </message>
    <message>
        <source>special west</source>
        <translation>West, speziell, ruhend</translation>
    </message>
    <message>
        <source>special south</source>
        <translation>Süd, speziell, ruhend</translation>
    </message>
    <message>
        <source>excited special east</source>
        <translation>Ost, speziell, erregt</translation>
    </message>
    <message>
        <source>excited special north</source>
        <translation>Nord, speziell, erregt</translation>
    </message>
    <message>
        <source>excited special west</source>
        <translation>West, speziell, erregt</translation>
    </message>
    <message>
        <source>excited special south</source>
        <translation>Süd, speziell, erregt</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>junction, fires next</source>
        <translation>Knoten, feuert gleich</translation>
    </message>
    <message>
        <source>junction, fires now</source>
        <translation>Knoten, feuert jetzt</translation>
    </message>
    <message>
        <source>junction, fires twice</source>
        <translation>Knoten, feuert zweimal</translation>
    </message>
    <message>
        <source>crossing, across</source>
        <translation>Kreuzung, quer</translation>
    </message>
    <message>
        <source>crossing, up or down</source>
        <translation>Kreuzung, senkrecht</translation>
    </message>
    <message>
        <source>crossing, both ways</source>
        <translation>Kreuzung, beide Wege</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>live in a dead row</source>
        <translation>lebend in toter Zeile</translation>
    </message>
    <message>
        <source>dead in a live row</source>
        <translation>tot in lebender Zeile</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>lebend</translation>
    </message>
    <message>
        <source>dying</source>
        <translation>sterbend</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
</context>
<context>
    <name>StatusFields</name>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>%1, forced</source>
        <translation>%1, erzwungen</translation>
    </message>
    <message>
        <source>%1 (no ages)</source>
        <translation>%1 (ohne Alter)</translation>
    </message>
    <message>
        <source>HashLife skips generations, so cells are coloured by state, not by age.</source>
        <translation>HashLife überspringt Generationen; Zellen werden daher nach Zustand statt nach Alter gefärbt.</translation>
    </message>
    <message>
        <source>%1 gen/s</source>
        <translation>%1 Gen./s</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>%1 alive, or %2 with trails, marks and walls</source>
        <translation>%1 lebend, oder %2 mit Spuren, Markierungen und Wänden</translation>
    </message>
    <message>
        <source>Pixels to cells</source>
        <translation>Pixel zu Zellen</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
</context>
<context>
    <name>SymmetryControls</name>
    <message>
        <source>Draw with &amp;Symmetry</source>
        <translation>Mit &amp;Symmetrie zeichnen</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;ymmetrie</translation>
    </message>
    <message>
        <source>&amp;Centre Symmetry on Selection or Pointer</source>
        <translation>Symmetrie auf Auswahl oder Zeiger &amp;zentrieren</translation>
    </message>
    <message>
        <source>No Symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror Both Ways</source>
        <translation>In beide Richtungen spiegeln</translation>
    </message>
    <message>
        <source>Mirror Diagonally</source>
        <translation>Diagonal spiegeln</translation>
    </message>
    <message>
        <source>Two-Fold Rotation</source>
        <translation>Zweizählige Drehung</translation>
    </message>
    <message>
        <source>Four-Fold Rotation</source>
        <translation>Vierzählige Drehung</translation>
    </message>
    <message>
        <source>All Eight Ways</source>
        <translation>Alle acht Richtungen</translation>
    </message>
    <message>
        <source>Three-Fold Rotation</source>
        <translation>Dreizählige Drehung</translation>
    </message>
    <message>
        <source>Six-Fold Rotation</source>
        <translation>Sechszählige Drehung</translation>
    </message>
    <message>
        <source>All Twelve Ways</source>
        <translation>Alle zwölf Richtungen</translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>Dem Computer ist der Speicher ausgegangen.</translation>
    </message>
</context>
<context>
    <name>TileEngine</name>
    <message>
        <source>The pattern reaches too far from the origin for the tile engine.</source>
        <translation>Das Muster reicht für die Kachel-Engine zu weit vom Ursprung weg.</translation>
    </message>
    <message>
        <source>The tile engine needs more than its %1 MB of memory for this pattern.</source>
        <translation>Die Kachel-Engine braucht für dieses Muster mehr als ihre %1 MB Speicher.</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>Dem Computer ist der Speicher ausgegangen.</translation>
    </message>
</context>
<context>
    <name>TimeCommands</name>
    <message>
        <source>That is not a whole number up to 2^%1.</source>
        <translation>Das ist keine ganze Zahl bis 2^%1.</translation>
    </message>
    <message>
        <source>&amp;Go to Generation…</source>
        <translation>&amp;Gehe zu Generation…</translation>
    </message>
    <message>
        <source>Set Generation…</source>
        <translation>Generation festlegen…</translation>
    </message>
    <message>
        <source>Run Until It Settles</source>
        <translation>Laufen, bis es zur Ruhe kommt</translation>
    </message>
    <message>
        <source>The pattern has settled at generation %1. Generations run: %2.</source>
        <translation>Das Muster ist bei Generation %1 zur Ruhe gekommen. Gelaufene Generationen: %2.</translation>
    </message>
    <message>
        <source>Run Until the Selection Changes</source>
        <translation>Laufen, bis sich die Auswahl ändert</translation>
    </message>
    <message>
        <source>The selection has changed at generation %1. Generations run: %2.</source>
        <translation>Die Auswahl hat sich bei Generation %1 geändert. Gelaufene Generationen: %2.</translation>
    </message>
    <message>
        <source>Step Size</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>&amp;Set Step Size…</source>
        <translation>Schrittweite &amp;festlegen…</translation>
    </message>
    <message>
        <source>&amp;Double the Step</source>
        <translation>Schritt &amp;verdoppeln</translation>
    </message>
    <message>
        <source>&amp;Halve the Step</source>
        <translation>Schritt &amp;halbieren</translation>
    </message>
    <message>
        <source>&amp;Ten Times the Step</source>
        <translation>Schritt ver&amp;zehnfachen</translation>
    </message>
    <message>
        <source>&amp;A Tenth of the Step</source>
        <translation>Ein Zehntel des &amp;Schritts</translation>
    </message>
    <message>
        <source>Steps of &amp;One Generation</source>
        <translation>Schritte von &amp;einer Generation</translation>
    </message>
    <message>
        <source>This run goes back only to generation %1.</source>
        <translation>Dieser Lauf reicht nur bis Generation %1 zurück.</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Gehe zu Generation</translation>
    </message>
    <message>
        <source>&amp;Generation (now %1):</source>
        <translation>&amp;Generation (jetzt %1):</translation>
    </message>
    <message>
        <source>Such as 5000, 1e9, 2^64 or 3*11040; +100 or -4 count from now.</source>
        <translation>Etwa 5000, 1e9, 2^64 oder 3*11040; +100 oder -4 zählen ab jetzt.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Generations count from 0.</source>
        <translation>Generationen zählen ab 0.</translation>
    </message>
    <message>
        <source>This rule treats odd and even generations differently, so the number must stay odd or even.</source>
        <translation>Diese Regel behandelt gerade und ungerade Generationen verschieden, daher muss die Zahl gerade bzw. ungerade bleiben.</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>Generation festlegen</translation>
    </message>
    <message>
        <source>Only the number changes. The cells stay as they are.</source>
        <translation>Nur die Zahl ändert sich. Die Zellen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>That is not a whole number from 1 to 2^%1.</source>
        <translation>Das ist keine ganze Zahl von 1 bis 2^%1.</translation>
    </message>
    <message>
        <source>Generations a step: %1</source>
        <translation>Generationen je Schritt: %1</translation>
    </message>
    <message>
        <source>&amp;Generations a step (now %1):</source>
        <translation>&amp;Generationen je Schritt (jetzt %1):</translation>
    </message>
    <message>
        <source>For stepping and playing. Such as 11040, 2^10 or 1e6.</source>
        <translation>Für Schritte und fürs Abspielen. Etwa 11040, 2^10 oder 1e6.</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>Vorausschauen</translation>
    </message>
</context>
<context>
    <name>TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to any generation of this run</source>
        <translation>Zu einer beliebigen Generation dieses Laufs ziehen</translation>
    </message>
    <message>
        <source>Scrub the Ti&amp;meline</source>
        <translation>In der Zei&amp;tleiste spulen</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generation %1</translation>
    </message>
</context>
<context>
    <name>ToolSet</name>
    <message>
        <source>Fill Rectan&amp;gles</source>
        <translation>Rec&amp;htecke füllen</translation>
    </message>
    <message>
        <source>L&amp;ine</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Rect&amp;angle</source>
        <translation>Rech&amp;teck</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>A&amp;uswählen</translation>
    </message>
    <message>
        <source>Sta&amp;mp</source>
        <translation>Ste&amp;mpel</translation>
    </message>
    <message>
        <source>Pa&amp;n</source>
        <translation>Han&amp;d</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>&amp;Stift</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Fläche füllen</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Labels, Arrows and Boxes</source>
        <translation>Beschriftungen, Pfeile und Rahmen</translation>
    </message>
</context>
<context>
    <name>UndoControls</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo Run</source>
        <translation>&amp;Rückgängig: Lauf</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
</context>
<context>
    <name>ViewControls</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>V&amp;ergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>E&amp;inpassen</translation>
    </message>
    <message>
        <source>One Cell a Pi&amp;xel</source>
        <translation>Eine Zelle pro Pi&amp;xel</translation>
    </message>
    <message>
        <source>P&amp;an</source>
        <translation>Vers&amp;chieben</translation>
    </message>
    <message>
        <source>Pan &amp;Left</source>
        <translation>Nach &amp;links verschieben</translation>
    </message>
    <message>
        <source>Pan &amp;Right</source>
        <translation>Nach &amp;rechts verschieben</translation>
    </message>
    <message>
        <source>Pan &amp;Up</source>
        <translation>Nach &amp;oben verschieben</translation>
    </message>
    <message>
        <source>Pan &amp;Down</source>
        <translation>Nach &amp;unten verschieben</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>Auswahl einpassen</translation>
    </message>
</context>
<context>
    <name>WhyView</name>
    <message>
        <source>Why? Show Births and Deaths</source>
        <translation>Warum? Geburt und Tod zeigen</translation>
    </message>
    <message>
        <source>explain neighbours count</source>
        <translation>erklären Nachbarn zählen</translation>
    </message>
    <message>
        <source>Pause, or slow down, to see why cells live and die.</source>
        <translation>Halten Sie an oder bremsen Sie, um zu sehen, warum Zellen leben und sterben.</translation>
    </message>
    <message>
        <source>Green cells are born next, and red ones die. Point at a cell to see why.</source>
        <translation>Grüne Zellen werden gleich geboren, rote sterben. Zeigen Sie auf eine Zelle, um zu sehen, warum.</translation>
    </message>
    <message>
        <source>Zoom in to see why cells live and die.</source>
        <translation>Zoomen Sie hinein, um zu sehen, warum Zellen leben und sterben.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>WorkMonitor</name>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation>In „%1“: %2</translation>
    </message>
    <message>
        <source>%1 Run &gt; Engine &gt; Automatic picks an engine that can run it.</source>
        <translation>%1 „Lauf &gt; Engine &gt; Automatisch“ wählt eine Engine, die es ausführen kann.</translation>
    </message>
    <message>
        <source>%1 Edit &gt; Preferences sets the engine&apos;s memory for tabs that you open afterwards.</source>
        <translation>%1 Unter Bearbeiten &gt; Einstellungen legen Sie den Speicher der Engine für danach geöffnete Tabs fest.</translation>
    </message>
</context>
<context>
    <name>vivarium::AnalysisPanel</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Search Ten Times as Far</source>
        <translation>Zehnmal so weit suchen</translation>
    </message>
</context>
<context>
    <name>vivarium::ArchiveDialog</name>
    <message>
        <source>Open from a Zip File</source>
        <translation>Aus einer Zip-Datei öffnen</translation>
    </message>
    <message>
        <source>%1 (script)</source>
        <translation>%1 (Skript)</translation>
    </message>
    <message>
        <source>%1 (text)</source>
        <translation>%1 (Text)</translation>
    </message>
    <message>
        <source>Files in the zip file</source>
        <translation>Dateien in der Zip-Datei</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>Choose what to open from %1. Nothing is unpacked into your folders.</source>
        <translation>Wählen Sie, was aus %1 geöffnet wird. In Ihre Ordner wird nichts entpackt.</translation>
    </message>
</context>
<context>
    <name>vivarium::BlockEditor</name>
    <message>
        <source>What each block becomes</source>
        <translation>Was aus jedem Block wird</translation>
    </message>
</context>
<context>
    <name>vivarium::Canvas</name>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
</context>
<context>
    <name>vivarium::CollisionPreview</name>
    <message>
        <source>Collision Pre&amp;view</source>
        <translation>Kollisionsv&amp;orschau</translation>
    </message>
    <message>
        <source>Preview Distance</source>
        <translation>Vorschauweite</translation>
    </message>
    <message>
        <source>Preview &amp;Later</source>
        <translation>Vorschau &amp;später</translation>
    </message>
    <message>
        <source>Preview &amp;Sooner</source>
        <translation>Vorschau &amp;früher</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>rechnet…</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>lebend: %1</translation>
    </message>
</context>
<context>
    <name>vivarium::ColourRamp</name>
    <message>
        <source>The colours of a cell, from newborn to old</source>
        <translation>Die Farben einer Zelle, von neugeboren bis alt</translation>
    </message>
    <message>
        <source>newborn</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>lebend</translation>
    </message>
    <message>
        <source>%1 generations old</source>
        <translation>%1 Generationen alt</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
</context>
<context>
    <name>vivarium::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>Namen eines Befehls eingeben</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>This command has nothing to work on now.</source>
        <translation>Dieser Befehl hat gerade nichts zu bearbeiten.</translation>
    </message>
    <message>
        <source>Enter runs the command, and Esc closes.</source>
        <translation>Die Eingabetaste führt den Befehl aus, Esc schließt.</translation>
    </message>
</context>
<context>
    <name>vivarium::CountToggles</name>
    <message>
        <source>Birth at %1</source>
        <translation>Geburt bei %1</translation>
    </message>
    <message>
        <source>Survival at %1</source>
        <translation>Überleben bei %1</translation>
    </message>
    <message>
        <source>Only in some arrangements</source>
        <translation>Nur in manchen Anordnungen</translation>
    </message>
</context>
<context>
    <name>vivarium::CreaturePage</name>
    <message>
        <source>Search creatures</source>
        <translation>Wesen suchen</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Wesen</translation>
    </message>
    <message>
        <source>Double-click a creature to open it, or drag it into the world.</source>
        <translation>Ein Doppelklick öffnet ein Wesen. Sie können es auch in die Welt ziehen.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
</context>
<context>
    <name>vivarium::DiscoverPage</name>
    <message>
        <source>Boldness</source>
        <translation>Wagemut</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Breed from It</source>
        <translation>Weiterzüchten</translation>
    </message>
    <message>
        <source>Tries many small changes to this creature&apos;s rule, and shows those that live.</source>
        <translation>Probiert viele kleine Änderungen an der Regel dieses Wesens und zeigt, was überlebt.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>This creature</source>
        <translation>Diesem Wesen</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>How far the parameters may change</source>
        <translation>Wie weit sich die Parameter ändern dürfen</translation>
    </message>
    <message>
        <source>The same creature and seed give the same survivors</source>
        <translation>Dasselbe Wesen und derselbe Startwert ergeben dieselben Überlebenden</translation>
    </message>
    <message>
        <source>Search again, from the survivor that is chosen</source>
        <translation>Vom gewählten Überlebenden aus erneut suchen</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Überlebende</translation>
    </message>
    <message>
        <source>Tried: %L1. Kinds that live: %L2. Click one to open it.</source>
        <translation>Versuche: %L1. Lebende Arten: %L2. Ein Klick öffnet eine.</translation>
    </message>
    <message>
        <source>Find %1-%2</source>
        <translation>Fund %1-%2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Entdecken</translation>
    </message>
</context>
<context>
    <name>vivarium::Document</name>
    <message>
        <source>Reading the cells</source>
        <translation>Zellen werden gelesen</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Wird angehalten</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Wird berechnet</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Wird geladen</translation>
    </message>
</context>
<context>
    <name>vivarium::ExportDialog</name>
    <message>
        <source>Seamless &amp;loop of one period</source>
        <translation>Nahtlose Sch&amp;leife einer Periode</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Generations a frame</source>
        <translation>Generationen pro Bild</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Whole grid</source>
        <translation>Ganzes Gitter</translation>
    </message>
    <message>
        <source>Whole pattern</source>
        <translation>Ganzes Muster</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>%1 pixels a cell</source>
        <translation>%1 Pixel pro Zelle</translation>
    </message>
    <message>
        <source>1 pixel a cell</source>
        <translation>1 Pixel pro Zelle</translation>
    </message>
    <message>
        <source>%1 cells a pixel</source>
        <translation>%1 Zellen pro Pixel</translation>
    </message>
    <message>
        <source>Seamless loop</source>
        <translation>Nahtlose Schleife</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>Be&amp;reich</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>F&amp;rames</source>
        <translation>&amp;Bilder</translation>
    </message>
    <message>
        <source>&amp;Generations a frame</source>
        <translation>&amp;Generationen pro Bild</translation>
    </message>
    <message>
        <source>Frames a &amp;second</source>
        <translation>Bilder pro &amp;Sekunde</translation>
    </message>
    <message>
        <source>Looking for the period…</source>
        <translation>Periode wird gesucht…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 Pixel</translation>
    </message>
    <message>
        <source>A loop of period %L1, lasting %L2 s</source>
        <translation>Eine Schleife mit Periode %L1, Dauer %L2 s</translation>
    </message>
    <message>
        <source>Lasting %L1 s</source>
        <translation>Dauer %L1 s</translation>
    </message>
    <message>
        <source>La&amp;bels, arrows and boxes</source>
        <translation>&amp;Beschriftungen, Pfeile und Rahmen</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>For an oscillator, a gun, or a spaceship, which the picture follows.</source>
        <translation>Für einen Oszillator, eine Kanone oder ein Raumschiff, dem das Bild folgt.</translation>
    </message>
    <message>
        <source>As the area needs</source>
        <translation>Passend zum Bereich</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Dieser Bildschirm</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>S&amp;ize</source>
        <translation>Gr&amp;öße</translation>
    </message>
    <message>
        <source>It starts at generation %1, where the pattern begins to repeat.</source>
        <translation>Sie beginnt bei Generation %1, ab der sich das Muster wiederholt.</translation>
    </message>
    <message>
        <source>The gun is run first, until what it fires reaches the edge, so that the loop has no jump.</source>
        <translation>Die Kanone läuft zuerst, bis ihre Geschosse den Rand erreichen, damit die Schleife nicht springt.</translation>
    </message>
</context>
<context>
    <name>vivarium::FieldBar</name>
    <message>
        <source>Brush radius</source>
        <translation>Pinselradius</translation>
    </message>
    <message>
        <source>Angle in degrees</source>
        <translation>Winkel in Grad</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Brush strength</source>
        <translation>Pinselstärke</translation>
    </message>
    <message>
        <source>Channel to paint</source>
        <translation>Kanal zum Malen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
</context>
<context>
    <name>vivarium::FieldDocument</name>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurück zur gespeicherten Fassung</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Gehe zu Generation</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Schritte werden berechnet</translation>
    </message>
</context>
<context>
    <name>vivarium::FieldExportDialog</name>
    <message>
        <source>F&amp;ollow the creature</source>
        <translation>Dem &amp;Wesen folgen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>&amp;Width in pixels:</source>
        <translation>&amp;Breite in Pixeln:</translation>
    </message>
    <message>
        <source>&amp;Height in pixels:</source>
        <translation>&amp;Höhe in Pixeln:</translation>
    </message>
    <message>
        <source>Cells &amp;across:</source>
        <translation>&amp;Zellen in der Breite:</translation>
    </message>
    <message>
        <source>F&amp;rames:</source>
        <translation>B&amp;ilder:</translation>
    </message>
    <message>
        <source>&amp;Steps a frame:</source>
        <translation>&amp;Schritte je Bild:</translation>
    </message>
    <message>
        <source>Fra&amp;mes a second:</source>
        <translation>Bil&amp;der je Sekunde:</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
</context>
<context>
    <name>vivarium::FieldView</name>
    <message>
        <source>Continuous world</source>
        <translation>Stetige Welt</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
</context>
<context>
    <name>vivarium::FilmPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>vivarium::GridEditor</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Unbounded plane</source>
        <translation>Unbegrenzte Ebene</translation>
    </message>
    <message>
        <source>The world has no edges.</source>
        <translation>Die Welt hat keine Ränder.</translation>
    </message>
    <message>
        <source>Dead edges</source>
        <translation>Tote Ränder</translation>
    </message>
    <message>
        <source>Nothing lives beyond the edges.</source>
        <translation>Jenseits der Ränder lebt nichts.</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Each edge is joined to the opposite one.</source>
        <translation>Jeder Rand ist mit dem Gegenrand verbunden.</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Kleinsche Flasche</translation>
    </message>
    <message>
        <source>One pair of edges is joined back to front.</source>
        <translation>Ein Randpaar ist verdreht verbunden.</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>Kreuzhaube</translation>
    </message>
    <message>
        <source>Both pairs of edges are joined back to front.</source>
        <translation>Beide Randpaare sind verdreht verbunden.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Top joins left, and bottom joins right.</source>
        <translation>Oben schließt an links an, unten an rechts.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>at top and bottom</source>
        <translation>oben und unten</translation>
    </message>
    <message>
        <source>at left and right</source>
        <translation>links und rechts</translation>
    </message>
    <message>
        <source>Shifted or twisted edges</source>
        <translation>Versetzte oder verdrehte Ränder</translation>
    </message>
    <message>
        <source>The edges that are shifted, and on a Klein bottle twisted</source>
        <translation>Die Ränder, die versetzt und bei einer Kleinschen Flasche verdreht sind</translation>
    </message>
    <message>
        <source>How far a cell moves along the edge as it crosses it</source>
        <translation>Wie weit eine Zelle beim Überqueren am Rand entlangrückt</translation>
    </message>
    <message>
        <source>Sha&amp;pe:</source>
        <translation>&amp;Form:</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Größe:</translation>
    </message>
    <message>
        <source>Shift:</source>
        <translation>Versatz:</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
</context>
<context>
    <name>vivarium::HaulKeeper</name>
    <message>
        <source>The haul could not be kept in “%1”. %2</source>
        <translation>Der Fang ließ sich nicht in „%1“ ablegen. %2</translation>
    </message>
    <message>
        <source>“%1” could not be opened. %2</source>
        <translation>„%1“ ließ sich nicht öffnen. %2</translation>
    </message>
</context>
<context>
    <name>vivarium::HaulModel</name>
    <message>
        <source>Still life, population %1</source>
        <translation>Stillleben, %1 Zellen</translation>
    </message>
    <message>
        <source>Oscillator, period %1</source>
        <translation>Oszillator, Periode %1</translation>
    </message>
    <message>
        <source>Spaceship, period %1</source>
        <translation>Raumschiff, Periode %1</translation>
    </message>
    <message>
        <source>Puffer or gun, period %1</source>
        <translation>Puffer oder Kanone, Periode %1</translation>
    </message>
    <message>
        <source>Long-lived soup</source>
        <translation>Langlebige Suppe</translation>
    </message>
    <message>
        <source>Soup that dies late</source>
        <translation>Spät sterbende Suppe</translation>
    </message>
    <message>
        <source>Soup that leaves much</source>
        <translation>Suppe, die viel hinterlässt</translation>
    </message>
    <message>
        <source>Endless growth</source>
        <translation>Endloses Wachstum</translation>
    </message>
    <message>
        <source>Unidentified</source>
        <translation>Unbestimmt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>selten</translation>
    </message>
    <message>
        <source>Once in %1 soups</source>
        <translation>Einmal in %1 Suppen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
</context>
<context>
    <name>vivarium::HaulTable</name>
    <message>
        <source>Objects found</source>
        <translation>Gefundene Objekte</translation>
    </message>
</context>
<context>
    <name>vivarium::IntervalEditor</name>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>oder %1</translation>
    </message>
</context>
<context>
    <name>vivarium::LessonPage</name>
    <message>
        <source>Show Me</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, under which lessons have their texts.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>That is it.</source>
        <translation>Genau so.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Not there yet. Start Again sets this step up anew.</source>
        <translation>Noch nicht ganz. „Neu beginnen“ baut diesen Schritt neu auf.</translation>
    </message>
    <message>
        <source>This lesson&apos;s pattern is not in front. Start Again brings it back.</source>
        <translation>Das Muster dieser Lektion ist nicht im Vordergrund. „Neu beginnen“ holt es zurück.</translation>
    </message>
</context>
<context>
    <name>vivarium::LibraryFilters</name>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Any period</source>
        <translation>Jede Periode</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Any speed</source>
        <translation>Jedes Tempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>vivarium::LibraryModel</name>
    <message>
        <source>Cannot be opened: %1</source>
        <translation>Lässt sich nicht öffnen: %1</translation>
    </message>
</context>
<context>
    <name>vivarium::LibraryPanel</name>
    <message>
        <source>Pattern library</source>
        <translation>Musterbibliothek</translation>
    </message>
    <message>
        <source>Search names, finders, comments</source>
        <translation>Namen, Entdecker, Kommentare suchen</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Library folders</source>
        <translation>Bibliotheksordner</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>Ordner &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove This Folder from the Library</source>
        <translation>Diesen Ordner aus der Bibliothek &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Show My Patterns in the File Manager</source>
        <translation>&amp;Meine Muster im Dateimanager zeigen</translation>
    </message>
    <message>
        <source>Add a Folder to the Library</source>
        <translation>Ordner zur Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Meine Muster</translation>
    </message>
    <message>
        <source>Golly&apos;s collection</source>
        <translation>Gollys Sammlung</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Alle Muster</translation>
    </message>
    <message>
        <source>Patterns: %L1</source>
        <translation>Muster: %L1</translation>
    </message>
    <message>
        <source>%1 (%L2 still to read)</source>
        <translation>%1 (noch %L2 zu lesen)</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>Von %1.</translation>
    </message>
    <message>
        <source>Double-click a pattern to open it, or drag it onto the canvas to place it.</source>
        <translation>Ein Doppelklick öffnet ein Muster; zum Platzieren ziehen Sie es auf die Fläche.</translation>
    </message>
    <message>
        <source>Patterns that you save to the library appear here.</source>
        <translation>Muster, die Sie in der Bibliothek speichern, erscheinen hier.</translation>
    </message>
    <message>
        <source>About this pattern</source>
        <translation>Über dieses Muster</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier anfangen</translation>
    </message>
    <message>
        <source>Double-click a pattern to open it, or drag it onto the canvas to place it. The search and the list above have many more.</source>
        <translation>Doppelklicken Sie auf ein Muster, um es zu öffnen, oder ziehen Sie es auf die Fläche. Die Suche und die Liste oben haben viele weitere.</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words, another category or other filters. Orbium and its kin are in File &gt; Lenia Creatures.</source>
        <translation>Nichts passt. Versuchen Sie weniger Wörter, eine andere Kategorie oder andere Filter. Orbium und seine Verwandten stehen unter Datei &gt; Lenia-Wesen.</translation>
    </message>
</context>
<context>
    <name>vivarium::LibraryView</name>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Press Enter to open a pattern, or drag it onto the canvas to place it.</source>
        <translation>Die Eingabetaste öffnet ein Muster; zum Platzieren ziehen Sie es auf die Fläche.</translation>
    </message>
</context>
<context>
    <name>vivarium::LookChooser</name>
    <message>
        <source>Named look</source>
        <translation>Benanntes Aussehen</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save this look</source>
        <translation>Dieses Aussehen speichern</translation>
    </message>
    <message>
        <source>Delete this look</source>
        <translation>Dieses Aussehen löschen</translation>
    </message>
    <message>
        <source>Save Look</source>
        <translation>Aussehen speichern</translation>
    </message>
    <message>
        <source>My look</source>
        <translation>Mein Aussehen</translation>
    </message>
    <message>
        <source>&amp;Name under which to keep these colours and shapes:</source>
        <translation>&amp;Name, unter dem diese Farben und Formen gespeichert werden:</translation>
    </message>
</context>
<context>
    <name>vivarium::LookPage</name>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Speed, in cells a step</source>
        <translation>Tempo, in Zellen je Schritt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>The potential</source>
        <translation>Das Potential</translation>
    </message>
    <message>
        <source>The growth</source>
        <translation>Das Wachstum</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Gezeiten</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Smooth magnification</source>
        <translation>Weich vergrößern</translation>
    </message>
</context>
<context>
    <name>vivarium::LookPanel</name>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Dead cells fade over this many generations.</source>
        <translation>Tote Zellen verblassen über so viele Generationen.</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Gitterlinien</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Length of trails</source>
        <translation>Länge der Spuren</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Newborn</source>
        <translation>Neugeboren</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Gapless</source>
        <translation>Lückenlos</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
</context>
<context>
    <name>vivarium::ManualWindow</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>vivarium::NeighbourhoodPicker</name>
    <message>
        <source>Eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>The eight cells that touch it (Moore)</source>
        <translation>Die acht Zellen, die sie berühren (Moore)</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>The four cells that share a side with it (von Neumann)</source>
        <translation>Die vier Zellen, die eine Seite mit ihr teilen (von Neumann)</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>The six cells around it on a honeycomb</source>
        <translation>Die sechs Zellen um sie herum in einer Wabe</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>The twelve triangles that touch it</source>
        <translation>Die zwölf Dreiecke, die sie berühren</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>A shape of any size, or one that you draw (Larger than Life)</source>
        <translation>Eine Form beliebiger Größe oder eine selbst gezeichnete (Larger than Life)</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Blocks of four cells, which shift every generation (Margolus)</source>
        <translation>Blöcke aus vier Zellen, die sich in jeder Generation verschieben (Margolus)</translation>
    </message>
</context>
<context>
    <name>vivarium::NewDocumentDialog</name>
    <message>
        <source>New Pattern</source>
        <translation>Neues Muster</translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>No edges: patterns can grow and travel for ever.</source>
        <translation>Keine Ränder: Muster können endlos wachsen und wandern.</translation>
    </message>
    <message>
        <source>&amp;Torus</source>
        <translation>&amp;Torus</translation>
    </message>
    <message>
        <source>What leaves at one edge comes back at the other.</source>
        <translation>Was an einem Rand hinausgeht, kommt am anderen zurück.</translation>
    </message>
    <message>
        <source>&amp;Dead edges</source>
        <translation>Tote &amp;Ränder</translation>
    </message>
    <message>
        <source>Nothing lives beyond the edges.</source>
        <translation>Jenseits der Ränder lebt nichts.</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> Zellen</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>&amp;Lenia</source>
        <translation>&amp;Lenia</translation>
    </message>
    <message>
        <source>Soft creatures, in cells that are any number from 0 to 1.</source>
        <translation>Weiche Wesen, in Zellen mit jedem Wert von 0 bis 1.</translation>
    </message>
    <message>
        <source>&amp;SmoothLife</source>
        <translation>&amp;SmoothLife</translation>
    </message>
    <message>
        <source>Life&apos;s own rule, made continuous.</source>
        <translation>Die Regel von Life, stetig gemacht.</translation>
    </message>
</context>
<context>
    <name>vivarium::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>vivarium::Opener</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>Zu&amp;rück zur gespeicherten Fassung</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurück zur gespeicherten Fassung</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Could not read %1. %2</source>
        <translation>Lesen fehlgeschlagen: %1. %2</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Wird gelesen: %1</translation>
    </message>
    <message>
        <source>Go back to “%1” as it is on disk?</source>
        <translation>Zur gespeicherten Fassung von „%1“ zurückkehren?</translation>
    </message>
    <message>
        <source>Your changes since the last save will be set aside. Undo brings them back.</source>
        <translation>Ihre Änderungen seit dem letzten Speichern werden beiseitegelegt. „Rückgängig“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>vivarium::PatternWell</name>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Bibliothek…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>Nichts ist ausgewählt.</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>From the selection</source>
        <translation>Aus der Auswahl</translation>
    </message>
    <message>
        <source>Double-click a pattern, or press Enter.</source>
        <translation>Doppelklicken Sie auf ein Muster oder drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>From the library</source>
        <translation>Aus der Bibliothek</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>die Zwischenablage</translation>
    </message>
    <message>
        <source>From the clipboard</source>
        <translation>Aus der Zwischenablage</translation>
    </message>
</context>
<context>
    <name>vivarium::PhotographDialog</name>
    <message>
        <source>Longer side</source>
        <translation>Längere Seite</translation>
    </message>
    <message>
        <source>&amp;Dither the greys</source>
        <translation>Grautöne &amp;rastern</translation>
    </message>
    <message>
        <source>Dark parts are &amp;alive</source>
        <translation>&amp;Dunkle Stellen leben</translation>
    </message>
    <message>
        <source>Picture to Cells</source>
        <translation>Bild in Zellen umwandeln</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Longer side:</source>
        <translation>&amp;Längere Seite:</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>&amp;Schwelle:</translation>
    </message>
    <message>
        <source>%1 × %2 cells. White ones are alive.</source>
        <translation>%1 × %2 Zellen. Weiße leben.</translation>
    </message>
</context>
<context>
    <name>vivarium::PlaceList</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>vivarium::PopulationPlot</name>
    <message>
        <source>Population by generation</source>
        <translation>Population nach Generation</translation>
    </message>
    <message>
        <source>Population %1
at generation %2</source>
        <translation>Population %1
in Generation %2</translation>
    </message>
    <message>
        <source>Highest seen: %1
at generation %2</source>
        <translation>Höchstwert: %1
in Generation %2</translation>
    </message>
</context>
<context>
    <name>vivarium::PreferencesDialog</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>A running soup</source>
        <translation>Einer laufenden Suppe</translation>
    </message>
    <message>
        <source>An empty pattern</source>
        <translation>Einem leeren Muster</translation>
    </message>
    <message>
        <source>The files that were open last time</source>
        <translation>Den zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>St&amp;art with:</source>
        <translation>Beginnen &amp;mit:</translation>
    </message>
    <message>
        <source>La&amp;nguage:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache wechselt beim nächsten Start.</translation>
    </message>
    <message>
        <source>Memory for each tab</source>
        <translation>Speicher für jeden Tab</translation>
    </message>
    <message>
        <source>&amp;History:</source>
        <translation>&amp;Verlauf:</translation>
    </message>
    <message>
        <source>Past this, the oldest undo entries go.</source>
        <translation>Darüber entfallen die ältesten Schritte.</translation>
    </message>
    <message>
        <source>Time&amp;line:</source>
        <translation>&amp;Zeitleiste:</translation>
    </message>
    <message>
        <source>More makes scrubbing a long run quicker.</source>
        <translation>Mehr beschleunigt das Spulen in langen Läufen.</translation>
    </message>
    <message>
        <source>&amp;Engine:</source>
        <translation>&amp;Engine:</translation>
    </message>
    <message>
        <source>More lets huge patterns run faster and further.</source>
        <translation>Mehr lässt riesige Muster schneller und weiter laufen.</translation>
    </message>
    <message>
        <source>These hold for tabs that you open from now on.</source>
        <translation>Dies gilt für Tabs, die Sie ab jetzt öffnen.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Allgemein</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>Golly&apos;s &amp;folder:</source>
        <translation>Gollys &amp;Ordner:</translation>
    </message>
    <message>
        <source>Not found. Many scripts need its modules gplus and glife. Name the folder that holds “Scripts”.</source>
        <translation>Nicht gefunden. Viele Skripte brauchen seine Module gplus und glife. Nennen Sie den Ordner, der „Scripts“ enthält.</translation>
    </message>
    <message>
        <source>&amp;Python:</source>
        <translation>&amp;Python:</translation>
    </message>
    <message>
        <source>Not found. Install Python 3, or name the program.</source>
        <translation>Nicht gefunden. Installieren Sie Python 3 oder nennen Sie das Programm.</translation>
    </message>
    <message>
        <source>Sc&amp;ripts</source>
        <translation>Sk&amp;ripte</translation>
    </message>
</context>
<context>
    <name>vivarium::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>vivarium::RandomFillDialog</name>
    <message>
        <source>Random Fill</source>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>%1
The same seed gives the same cells.</source>
        <translation>%1
Derselbe Startwert ergibt dieselben Zellen.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>&amp;Neuer Startwert</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>&amp;Dichte:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Startwert:</translation>
    </message>
    <message>
        <source>S&amp;ymmetry:</source>
        <translation>S&amp;ymmetrie:</translation>
    </message>
</context>
<context>
    <name>vivarium::RecoveryKeeper</name>
    <message>
        <source>Unsaved work in “%1” would not survive a crash. %2</source>
        <translation>Ungespeicherte Arbeit in „%1“ überstünde keinen Absturz. %2</translation>
    </message>
</context>
<context>
    <name>vivarium::RuleControls</name>
    <message>
        <source>This rule is a table, not a list of counts. Pick a neighbourhood to start a new rule.</source>
        <translation>Diese Regel ist eine Tabelle, keine Liste von Zahlen. Wählen Sie eine Nachbarschaft, um eine neue Regel zu beginnen.</translation>
    </message>
    <message>
        <source>Birth from</source>
        <translation>Geburt von</translation>
    </message>
    <message>
        <source>Birth to</source>
        <translation>Geburt bis</translation>
    </message>
    <message>
        <source>Survival from</source>
        <translation>Überleben von</translation>
    </message>
    <message>
        <source>Survival to</source>
        <translation>Überleben bis</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>The cells that each cell looks at</source>
        <translation>Die Zellen, auf die jede Zelle schaut</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Geburt</translation>
    </message>
    <message>
        <source>Live neighbours that bring a dead cell to life</source>
        <translation>Lebende Nachbarn, die eine tote Zelle beleben</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Live neighbours that keep a live cell alive</source>
        <translation>Lebende Nachbarn, die eine Zelle am Leben halten</translation>
    </message>
    <message>
        <source>With more than two, cells fade.</source>
        <translation>Bei mehr als zwei verblassen Zellen.</translation>
    </message>
    <message numerus="yes">
        <source>Fading takes %n generation(s).</source>
        <translation>
            <numerusform>Das Verblassen dauert %n Generation.</numerusform>
            <numerusform>Das Verblassen dauert %n Generationen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>History: trails and marks</source>
        <translation>History: Spuren und Marken</translation>
    </message>
    <message>
        <source>Super: colours and labels</source>
        <translation>Super: Farben und Schrift</translation>
    </message>
    <message>
        <source>Investigator: fixed cells</source>
        <translation>Investigator: feste Zellen</translation>
    </message>
    <message>
        <source>Two rules by turns</source>
        <translation>Zwei Regeln im Wechsel</translation>
    </message>
    <message>
        <source>Which of the two rules</source>
        <translation>Welche der beiden Regeln</translation>
    </message>
    <message>
        <source>Even generations</source>
        <translation>Gerade Generationen</translation>
    </message>
    <message>
        <source>Odd generations</source>
        <translation>Ungerade Generationen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Click to change what each becomes</source>
        <translation>Ein Klick ändert, was aus jedem wird</translation>
    </message>
</context>
<context>
    <name>vivarium::RuleDialog</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Named rules</source>
        <translation>Benannte Regeln</translation>
    </message>
    <message>
        <source>R&amp;andom Rule</source>
        <translation>&amp;Zufallsregel</translation>
    </message>
    <message>
        <source>Try other birth and survival counts</source>
        <translation>Andere Zahlen für Geburt und Überleben ausprobieren</translation>
    </message>
    <message>
        <source>Random rule</source>
        <translation>Zufallsregel</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>&amp;Rule as text</source>
        <translation>&amp;Regel als Text</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Click to restart</source>
        <translation>Klick: Neustart</translation>
    </message>
    <message>
        <source>Search the named rules</source>
        <translation>Benannte Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>vivarium::RuleField</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Type a rule, such as B36/S23, or pick one by name</source>
        <translation>Regel wie B36/S23 eingeben oder nach Namen wählen</translation>
    </message>
</context>
<context>
    <name>vivarium::RulePage</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Radius R</source>
        <translation>Radius R</translation>
    </message>
    <message>
        <source>How far a cell sees</source>
        <translation>Wie weit eine Zelle sieht</translation>
    </message>
    <message>
        <source>Scale the cells with R</source>
        <translation>Zellen mit R skalieren</translation>
    </message>
    <message>
        <source>Time T</source>
        <translation>Zeit T</translation>
    </message>
    <message>
        <source>Steps in a unit of time: more is slower and smoother</source>
        <translation>Schritte je Zeiteinheit: mehr ist langsamer und weicher</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polynom</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaußkurve</translation>
    </message>
    <message>
        <source>Kernel to edit</source>
        <translation>Zu bearbeitender Kern</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Add a Kernel</source>
        <translation>Kern hinzufügen</translation>
    </message>
    <message>
        <source>Remove This Kernel</source>
        <translation>Diesen Kern entfernen</translation>
    </message>
    <message>
        <source>Peak m</source>
        <translation>Gipfel m</translation>
    </message>
    <message>
        <source>The crowding at which cells grow fastest</source>
        <translation>Die Dichte, bei der Zellen am schnellsten wachsen</translation>
    </message>
    <message>
        <source>Width s</source>
        <translation>Breite s</translation>
    </message>
    <message>
        <source>How far from the peak cells still grow</source>
        <translation>Wie weit vom Gipfel Zellen noch wachsen</translation>
    </message>
    <message>
        <source>Reach r</source>
        <translation>Reichweite r</translation>
    </message>
    <message>
        <source>This kernel&apos;s share of R</source>
        <translation>Der Anteil dieses Kerns an R</translation>
    </message>
    <message>
        <source>Weight h</source>
        <translation>Gewicht h</translation>
    </message>
    <message>
        <source>How much it counts among the kernels</source>
        <translation>Wie viel er unter den Kernen zählt</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Speist</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Höcker</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Schalen</translation>
    </message>
    <message>
        <source>Add a Shell</source>
        <translation>Schale hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Outer Shell</source>
        <translation>Äußere Schale entfernen</translation>
    </message>
    <message>
        <source>Shell %1</source>
        <translation>Schale %1</translation>
    </message>
    <message>
        <source>Its height. They count from the middle.</source>
        <translation>Ihre Höhe. Gezählt wird von der Mitte aus.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Discrete</source>
        <translation>Diskret</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Stetig</translation>
    </message>
    <message>
        <source>A limit on how full the ring is</source>
        <translation>Eine Grenze dafür, wie voll der Ring ist</translation>
    </message>
    <message>
        <source>Born from</source>
        <translation>Geburt ab</translation>
    </message>
    <message>
        <source>Born up to</source>
        <translation>Geburt bis</translation>
    </message>
    <message>
        <source>Survives from</source>
        <translation>Überlebt ab</translation>
    </message>
    <message>
        <source>Survives up to</source>
        <translation>Überlebt bis</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>birth</source>
        <translation>Geburt</translation>
    </message>
</context>
<context>
    <name>vivarium::RulePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>vivarium::SaveToLibraryDialog</name>
    <message>
        <source>Save to Library</source>
        <translation>In Bibliothek speichern</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Found by:</source>
        <translation>&amp;Entdeckt von:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Beschreibung:</translation>
    </message>
</context>
<context>
    <name>vivarium::Saver</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save “%1” without some of its details?</source>
        <translation>„%1“ ohne einige seiner Angaben speichern?</translation>
    </message>
    <message>
        <source>The %1 format cannot hold: %2.</source>
        <translation>Das Format %1 kann Folgendes nicht speichern: %2.</translation>
    </message>
    <message>
        <source>Choose Another Format…</source>
        <translation>Anderes Format wählen…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Saving “%1”</source>
        <translation>„%1“ wird gespeichert</translation>
    </message>
    <message>
        <source>“%1” was not saved.</source>
        <translation>„%1“ wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The file holds generation %1. You edited a later one, so keeping both takes a new file.</source>
        <translation>Die Datei enthält Generation %1. Sie haben eine spätere bearbeitet; um beide zu behalten, ist eine neue Datei nötig.</translation>
    </message>
    <message>
        <source>Generation %1 is where the run began, without the edits that you made during it.</source>
        <translation>Bei Generation %1 begann der Lauf; ihr fehlen die Änderungen, die Sie währenddessen gemacht haben.</translation>
    </message>
</context>
<context>
    <name>vivarium::ScriptRunner</name>
    <message>
        <source>“%1” is still running. Esc stops it.</source>
        <translation>„%1“ läuft noch. Esc hält es an.</translation>
    </message>
    <message>
        <source>“%1” was stopped.</source>
        <translation>„%1“ wurde angehalten.</translation>
    </message>
</context>
<context>
    <name>vivarium::SearchPanel</name>
    <message>
        <source>Rarest first</source>
        <translation>Seltenste zuerst</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>The symmetry of the soups. C1 has none, and D8 the most.</source>
        <translation>Die Symmetrie der Suppen. C1 hat keine, D8 die meiste.</translation>
    </message>
    <message>
        <source>Haul</source>
        <translation>Fang</translation>
    </message>
    <message>
        <source>Open Object</source>
        <translation>Objekt öffnen</translation>
    </message>
    <message>
        <source>Open Soup</source>
        <translation>Suppe öffnen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Below is the haul of %1, %2.</source>
        <translation>Unten steht der Fang von %1, %2.</translation>
    </message>
    <message>
        <source>Soups: %1, at %2 a second</source>
        <translation>Suppen: %1, %2 pro Sekunde</translation>
    </message>
    <message>
        <source>Soups: %1</source>
        <translation>Suppen: %1</translation>
    </message>
    <message>
        <source>Kinds of object: %1</source>
        <translation>Objektarten: %1</translation>
    </message>
    <message>
        <source>Runs thousands of random soups under the current rule, and counts the objects that they leave.</source>
        <translation>Lässt Tausende Zufallssuppen unter der aktuellen Regel laufen und zählt die Objekte, die sie hinterlassen.</translation>
    </message>
    <message>
        <source>Most soups explode under this rule, so the search is slow and will find little.</source>
        <translation>Unter dieser Regel explodieren die meisten Suppen, daher ist die Suche langsam und findet wenig.</translation>
    </message>
    <message>
        <source>Soup Search</source>
        <translation>Suppensuche</translation>
    </message>
</context>
<context>
    <name>vivarium::SelectionEditor</name>
    <message>
        <source>Select Object</source>
        <translation>Objekt auswählen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Reading the selection</source>
        <translation>Auswahl wird gelesen</translation>
    </message>
</context>
<context>
    <name>vivarium::ShapeControls</name>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Count the cell &amp;itself</source>
        <translation>Zelle &amp;selbst mitzählen</translation>
    </message>
    <message>
        <source>Shape of the neighbourhood</source>
        <translation>Form der Nachbarschaft</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Tight circle</source>
        <translation>Enger Kreis</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Andreaskreuz</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Doppelkreuz</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Aligned checkerboard</source>
        <translation>Schachbrett mit Mitte</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Asterisk</source>
        <translation>Sternchen</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>Dreibein</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Gewichtet</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Shape:</source>
        <translation>Form:</translation>
    </message>
    <message>
        <source>Range:</source>
        <translation>Reichweite:</translation>
    </message>
    <message>
        <source>Cells:</source>
        <translation>Zellen:</translation>
    </message>
    <message>
        <source>Too large to draw in.</source>
        <translation>Zu groß zum Zeichnen.</translation>
    </message>
    <message>
        <source>Click a cell for more weight, and right-click for less.</source>
        <translation>Klick auf eine Zelle: mehr Gewicht. Rechtsklick: weniger.</translation>
    </message>
    <message>
        <source>Click cells in the picture to draw your own.</source>
        <translation>Klicken Sie auf Zellen im Bild, um selbst zu zeichnen.</translation>
    </message>
</context>
<context>
    <name>vivarium::ShapePicture</name>
    <message>
        <source>Picture of the neighbourhood</source>
        <translation>Bild der Nachbarschaft</translation>
    </message>
</context>
<context>
    <name>vivarium::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Change &amp;Shortcuts…</source>
        <translation>&amp;Tastenkürzel ändern…</translation>
    </message>
</context>
<context>
    <name>vivarium::SoupSearch</name>
    <message>
        <source>&amp;Search Soups</source>
        <translation>&amp;Suppen durchsuchen</translation>
    </message>
    <message>
        <source>apgsearch Catagolue random rare</source>
        <translation>apgsearch Catagolue zufällig selten</translation>
    </message>
    <message>
        <source>Open Haul…</source>
        <translation>Fang öffnen…</translation>
    </message>
    <message>
        <source>Haul</source>
        <translation>Fang</translation>
    </message>
    <message>
        <source>Save Haul As…</source>
        <translation>Fang speichern unter…</translation>
    </message>
    <message>
        <source>Open Found Object</source>
        <translation>Gefundenes Objekt öffnen</translation>
    </message>
    <message>
        <source>Open Its Soup</source>
        <translation>Seine Suppe öffnen</translation>
    </message>
    <message>
        <source>Copy Its Code</source>
        <translation>Seinen Code kopieren</translation>
    </message>
    <message>
        <source>&amp;Stop Searching Soups</source>
        <translation>&amp;Suppensuche beenden</translation>
    </message>
    <message>
        <source>The haul names no soup for this object.</source>
        <translation>Der Fang nennt keine Suppe für dieses Objekt.</translation>
    </message>
    <message>
        <source>A soup of symmetry %1 that makes %2.</source>
        <translation>Eine Suppe der Symmetrie %1, die %2 erzeugt.</translation>
    </message>
    <message>
        <source>Running the soup</source>
        <translation>Die Suppe läuft</translation>
    </message>
    <message>
        <source>Soup Search</source>
        <translation>Suppensuche</translation>
    </message>
</context>
<context>
    <name>vivarium::StatePalette</name>
    <message>
        <source>Find a state</source>
        <translation>Zustand suchen</translation>
    </message>
    <message>
        <source>Find by name or number</source>
        <translation>Nach Name oder Nummer suchen</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Alt+click a cell to draw with its state.</source>
        <translation>Alt+Klick auf eine Zelle übernimmt ihren Zustand.</translation>
    </message>
</context>
<context>
    <name>vivarium::TallyTable</name>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
</context>
<context>
    <name>vivarium::TextDialog</name>
    <message>
        <source>Text…</source>
        <translation>Text…</translation>
    </message>
    <message>
        <source>write word letters font</source>
        <translation>schreiben Wort Buchstaben Schrift</translation>
    </message>
    <message>
        <source>Size in cells</source>
        <translation>Größe in Zellen</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Fett</translation>
    </message>
    <message>
        <source>Text as Cells</source>
        <translation>Text als Zellen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Schrift</translation>
    </message>
    <message>
        <source>&amp;Size in cells</source>
        <translation>&amp;Größe in Zellen</translation>
    </message>
    <message>
        <source>%1 × %2 cells. They float until you place them.</source>
        <translation>%1 × %2 Zellen. Sie schweben, bis Sie sie platzieren.</translation>
    </message>
</context>
<context>
    <name>vivarium::WelcomePage</name>
    <message>
        <source>Welcome to the Game of Life</source>
        <translation>Willkommen im Spiel des Lebens</translation>
    </message>
    <message>
        <source>Each square is a cell, alive or dead. At every step, each counts its eight neighbours, and four rules do the rest:</source>
        <translation>Jedes Quadrat ist eine Zelle, lebend oder tot. Bei jedem Schritt zählt jede ihre acht Nachbarn, und vier Regeln tun den Rest:</translation>
    </message>
    <message>
        <source>With fewer than 2 live neighbours, a cell dies.</source>
        <translation>Mit weniger als 2 lebenden Nachbarn stirbt eine Zelle.</translation>
    </message>
    <message>
        <source>With 2 or 3, it survives.</source>
        <translation>Mit 2 oder 3 überlebt sie.</translation>
    </message>
    <message>
        <source>With more than 3, it dies.</source>
        <translation>Mit mehr als 3 stirbt sie.</translation>
    </message>
    <message>
        <source>A dead cell with exactly 3 is born.</source>
        <translation>Eine tote Zelle mit genau 3 wird geboren.</translation>
    </message>
    <message>
        <source>A cell&apos;s colour tells its age.</source>
        <translation>Die Farbe einer Zelle zeigt ihr Alter.</translation>
    </message>
    <message>
        <source>Three things to try</source>
        <translation>Drei Dinge zum Ausprobieren</translation>
    </message>
    <message>
        <source>Learn why cells live and die</source>
        <translation>Warum Zellen leben und sterben</translation>
    </message>
    <message>
        <source>Switch a gate made of gliders</source>
        <translation>Ein Gatter aus Gleitern schalten</translation>
    </message>
    <message>
        <source>Make a wallpaper of this</source>
        <translation>Ein Hintergrundbild machen</translation>
    </message>
    <message>
        <source>This page stays in the Help menu.</source>
        <translation>Diese Seite bleibt im Menü Hilfe.</translation>
    </message>
    <message>
        <source>Close, and show the library</source>
        <translation>Schließen und Bibliothek zeigen</translation>
    </message>
</context>
<context>
    <name>vivarium::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
</context>
</TS>
