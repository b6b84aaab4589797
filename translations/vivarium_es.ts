<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Vivarium</source>
        <translatorcomment>This whole file is model-translated: a language model wrote it, and no native speaker has reviewed it.</translatorcomment>
        <translation>Acerca de Vivarium</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Vivarium %1&lt;/h3&gt;&lt;p&gt;An editor for Conway&apos;s Game of Life and its relatives.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence. Built with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Vivarium %1&lt;/h3&gt;&lt;p&gt;Un editor para el juego de la vida de Conway y sus parientes.&lt;/p&gt;&lt;p&gt;Software libre con licencia MIT. Creado con Qt %2.&lt;/p&gt;&lt;p&gt;La traducción al español es obra de un modelo de lenguaje.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;About Vivarium</source>
        <translation>&amp;Acerca de Vivarium</translation>
    </message>
</context>
<context>
    <name>Analyser</name>
    <message>
        <source>&amp;Identify</source>
        <translation>&amp;Identificar</translation>
    </message>
    <message>
        <source>&amp;Census</source>
        <translation>&amp;Censo</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>Anali&amp;zar</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Identifying the selection</source>
        <translation>Identificando la selección</translation>
    </message>
    <message>
        <source>Identifying the pattern</source>
        <translation>Identificando el patrón</translation>
    </message>
    <message>
        <source>The selection has no cells</source>
        <translation>La selección no tiene células</translation>
    </message>
    <message>
        <source>There are no cells</source>
        <translation>No hay células</translation>
    </message>
    <message>
        <source>Looked at</source>
        <translation>Examinado</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La selección</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Todo el patrón</translation>
    </message>
    <message>
        <source>Taking a census</source>
        <translation>Haciendo el censo</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc cancela.</translation>
    </message>
    <message>
        <source>What is this pattern?</source>
        <translation>¿Qué es este patrón?</translation>
    </message>
    <message>
        <source>Identify tells what the selection or the whole pattern is. Census runs the pattern until it settles, and counts its objects.</source>
        <translation>«Identificar» dice qué es la selección o el patrón entero. «Censo» ejecuta el patrón hasta que se estabiliza y cuenta sus objetos.</translation>
    </message>
    <message>
        <source>The pattern has been edited since this census.</source>
        <translation>El patrón se ha editado después de este censo.</translation>
    </message>
    <message>
        <source>Take It Again</source>
        <translation>Repetirlo</translation>
    </message>
</context>
<context>
    <name>Analysis</name>
    <message>
        <source>The pattern is too large for a census.</source>
        <translation>El patrón es demasiado grande para un censo.</translation>
    </message>
    <message>
        <source>The pattern never settles: it has a gun or a puffer in it.</source>
        <translation>El patrón nunca se estabiliza: contiene un cañón o una locomotora.</translation>
    </message>
    <message>
        <source>The pattern had not settled by generation %1, where the search ends.</source>
        <translation>El patrón no se había estabilizado en la generación %1, donde acaba la búsqueda.</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Vida estática</translation>
    </message>
    <message>
        <source>Oscillator of period %1</source>
        <translation>Oscilador de periodo %1</translation>
    </message>
    <message>
        <source>Spaceship of period %1</source>
        <translation>Nave de periodo %1</translation>
    </message>
    <message>
        <source>Gun of period %1</source>
        <translation>Cañón de periodo %1</translation>
    </message>
    <message>
        <source>Puffer of period %1</source>
        <translation>Locomotora de periodo %1</translation>
    </message>
    <message>
        <source>Dies at generation %1</source>
        <translation>Muere en la generación %1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>%1 oblique</source>
        <translation>%1 oblicua</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 ortogonal</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 diagonal</translation>
    </message>
    <message>
        <source>The selected cells never change.</source>
        <translation>Las células seleccionadas no cambian nunca.</translation>
    </message>
    <message>
        <source>The selected cells do not change within %1 generations.</source>
        <translation>Las células seleccionadas no cambian en %1 generaciones.</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sureste</translation>
    </message>
</context>
<context>
    <name>Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
</context>
<context>
    <name>Bars</name>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
</context>
<context>
    <name>CellAccess</name>
    <message>
        <source>This panel is for patterns of cells, not for continuous worlds.</source>
        <translation>Este panel es para patrones de células, no para mundos continuos.</translation>
    </message>
</context>
<context>
    <name>CircuitControls</name>
    <message>
        <source>Click to switch this input</source>
        <translation>Haga clic para conmutar esta entrada</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>Conmutar %1</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Running: %1% of the limit</source>
        <translation>Ejecutando: %1 % del límite</translation>
    </message>
    <message>
        <source>Dies at generation %1.</source>
        <translation>Muere en la generación %1.</translation>
    </message>
    <message>
        <source>Settles at generation %1 into:</source>
        <translation>Se estabiliza en la generación %1 con:</translation>
    </message>
    <message>
        <source>Runs a pattern until it settles, and counts the objects that it leaves.</source>
        <translation>Ejecuta un patrón hasta que se estabiliza y cuenta los objetos que deja.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Prints the lifespan and the objects as one JSON object.</source>
        <translation>Muestra la longevidad y los objetos como un objeto JSON.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>For the commands and their options, run: vivarium-cli --help</source>
        <translation>Para ver las órdenes y sus opciones, ejecute: vivarium-cli --help</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>Writes a pattern in the format that OUT&apos;s extension names.</source>
        <translation>Escribe un patrón en el formato que indica la extensión de SALIDA.</translation>
    </message>
    <message>
        <source>OUT</source>
        <translation>SALIDA</translation>
    </message>
    <message>
        <source>Usage: vivarium-cli COMMAND [OPTIONS]</source>
        <translation>Uso: vivarium-cli ORDEN [OPCIONES]</translation>
    </message>
    <message>
        <source>Runs, converts and examines patterns of Conway&apos;s Life and its relatives.</source>
        <translation>Ejecuta, convierte y examina patrones del juego de la vida de Conway y sus parientes.</translation>
    </message>
    <message>
        <source>Show this help, or one command&apos;s part of it.</source>
        <translation>Muestra esta ayuda, o la parte de una orden.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>The exit status is 0 on success, 1 for bad input or a failed job, and 2 for wrong usage.</source>
        <translation>El código de salida es 0 si todo va bien, 1 si la entrada es errónea o la tarea falla y 2 si el uso es incorrecto.</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>%1, from generation %2</source>
        <translation>%1, desde la generación %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Fires in each period:</source>
        <translation>Dispara en cada periodo:</translation>
    </message>
    <message>
        <source>Searching: %1%</source>
        <translation>Buscando: %1 %</translation>
    </message>
    <message>
        <source>Tells what kind of pattern it is, with its period, speed and name.</source>
        <translation>Dice qué clase de patrón es, con su periodo, velocidad y nombre.</translation>
    </message>
    <message>
        <source>Prints the answer as one JSON object.</source>
        <translation>Muestra la respuesta como un objeto JSON.</translation>
    </message>
    <message>
        <source>The display cannot be opened.</source>
        <translation>No se puede abrir la pantalla.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Falta una orden.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe la orden «%1».</translation>
    </message>
    <message>
        <source>The command is written: %1 %2</source>
        <translation>La orden se escribe así: %1 %2</translation>
    </message>
    <message>
        <source>The shader engine needs a display. Use another engine, or xvfb-run.</source>
        <translation>El motor de shaders necesita una pantalla. Use otro motor o xvfb-run.</translation>
    </message>
    <message>
        <source>Reading: %1%</source>
        <translation>Leyendo: %1 %</translation>
    </message>
    <message>
        <source>Writing: %1%</source>
        <translation>Escribiendo: %1 %</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>This format cannot hold %1.</source>
        <translation>Este formato no puede guardar %1.</translation>
    </message>
    <message>
        <source>There are no colours “%1”. Use one of: %2.</source>
        <translation>No existen los colores «%1». Use uno de estos: %2.</translation>
    </message>
    <message>
        <source>--%1 takes a number of generations, such as 1000 or 1e9.</source>
        <translation>--%1 espera un número de generaciones, como 1000 o 1e9.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 1 to %2.</source>
        <translation>--%1 espera un número entero de 1 a %2.</translation>
    </message>
    <message>
        <source>--zoom takes a whole number from 1 to %1, or 1/2, 1/4, 1/8 and so on.</source>
        <translation>--zoom espera un número entero de 1 a %1, o 1/2, 1/4, 1/8, etc.</translation>
    </message>
    <message>
        <source>--loop sets the frames and the step itself.</source>
        <translation>--loop fija por sí mismo los fotogramas y el paso.</translation>
    </message>
    <message>
        <source>Name the picture with -o.</source>
        <translation>Indique el nombre de la imagen con -o.</translation>
    </message>
    <message>
        <source>Drawing: %1%</source>
        <translation>Dibujando: %1 %</translation>
    </message>
    <message>
        <source>Draws a pattern as PNG, SVG, animated GIF or MP4.</source>
        <translation>Dibuja un patrón como PNG, SVG, GIF animado o MP4.</translation>
    </message>
    <message>
        <source>The picture: .png, .svg, .gif or .mp4.</source>
        <translation>La imagen: .png, .svg, .gif o .mp4.</translation>
    </message>
    <message>
        <source>Generations before the first frame.</source>
        <translation>Generaciones antes del primer fotograma.</translation>
    </message>
    <message>
        <source>How many frames.</source>
        <translation>Número de fotogramas.</translation>
    </message>
    <message>
        <source>Generations from one frame to the next.</source>
        <translation>Generaciones entre un fotograma y el siguiente.</translation>
    </message>
    <message>
        <source>Pixels a cell: 1 to 64, or 1/2, 1/4 and so on.</source>
        <translation>Píxeles por célula: de 1 a 64, o 1/2, 1/4, etc.</translation>
    </message>
    <message>
        <source>PIXELS</source>
        <translation>PÍXELES</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Dead cells fade.</source>
        <translation>Las células muertas se desvanecen.</translation>
    </message>
    <message>
        <source>A light background.</source>
        <translation>Un fondo claro.</translation>
    </message>
    <message>
        <source>Grid lines.</source>
        <translation>Líneas de cuadrícula.</translation>
    </message>
    <message>
        <source>Use this rule and grid instead of the file&apos;s.</source>
        <translation>Usa esta regla y cuadrícula en vez de las del archivo.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGLA</translation>
    </message>
    <message>
        <source>“%1” is not a number of generations, such as 1000, 1e9 or 2^64.</source>
        <translation>«%1» no es un número de generaciones, como 1000, 1e9 o 2^64.</translation>
    </message>
    <message>
        <source>There is no engine “%1”. Use auto, tiles, hashlife or shader.</source>
        <translation>No existe el motor «%1». Use auto, tiles, hashlife o shader.</translation>
    </message>
    <message>
        <source>Generation %1 of %2 (%3)</source>
        <translation>Generación %1 de %2 (%3)</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>Regla: %1</translation>
    </message>
    <message>
        <source>Generation: %1</source>
        <translation>Generación: %1</translation>
    </message>
    <message>
        <source>Population: %1</source>
        <translation>Población: %1</translation>
    </message>
    <message>
        <source>Bounds: %1 by %2, from x = %3, y = %4</source>
        <translation>Límites: %1 por %2, desde x = %3, y = %4</translation>
    </message>
    <message>
        <source>Engine: %1, for %2 s</source>
        <translation>Motor: %1, durante %2 s</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>generación %1</translation>
    </message>
    <message>
        <source>Interrupted at generation %1.</source>
        <translation>Interrumpido en la generación %1.</translation>
    </message>
    <message>
        <source>Steps a pattern, and reports its generation, population and bounds.</source>
        <translation>Hace avanzar un patrón e informa de su generación, población y límites.</translation>
    </message>
    <message>
        <source>How many more generations: 1000, 1e9, 2^64.</source>
        <translation>Cuántas generaciones más: 1000, 1e9, 2^64.</translation>
    </message>
    <message>
        <source>auto, tiles, hashlife, or shader (needs a display).</source>
        <translation>auto, tiles, hashlife o shader (necesita una pantalla).</translation>
    </message>
    <message>
        <source>ENGINE</source>
        <translation>MOTOR</translation>
    </message>
    <message>
        <source>At most this many threads, not one a core.</source>
        <translation>Como máximo estos hilos, en vez de uno por núcleo.</translation>
    </message>
    <message>
        <source>The engine&apos;s memory budget (%1).</source>
        <translation>El límite de memoria del motor (%1).</translation>
    </message>
    <message>
        <source>Report as one JSON object.</source>
        <translation>Informa con un objeto JSON.</translation>
    </message>
    <message>
        <source>Replace FILE even if something in it is lost.</source>
        <translation>Reemplazar ARCHIVO aunque se pierda algo de él.</translation>
    </message>
    <message>
        <source>Replacing the input would lose %1. Write to another file, or give --force.</source>
        <translation>Al reemplazar la entrada se perdería: %1. Escriba en otro archivo o indique --force.</translation>
    </message>
    <message>
        <source>%1 is unchanged. The generation reached is in %2.</source>
        <translation>%1 no ha cambiado. La generación alcanzada está en %2.</translation>
    </message>
    <message>
        <source>Write the result. Ctrl+C replaces no file.</source>
        <translation>Escribir el resultado. Ctrl+C no reemplaza ningún archivo.</translation>
    </message>
    <message>
        <source>Plain cells in place of the rule&apos;s icons.</source>
        <translation>Células lisas en lugar de los iconos de la regla.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Coincidencias: %1</translation>
    </message>
    <message>
        <source>%1, %2: %3, phase %4</source>
        <translation>%1, %2: %3, fase %4</translation>
    </message>
    <message>
        <source>Only one of FILE and PART can be standard input.</source>
        <translation>Solo uno de ARCHIVO y PARTE puede ser la entrada estándar.</translation>
    </message>
    <message>
        <source>Only a million of the matches are listed.</source>
        <translation>Solo se lista un millón de las coincidencias.</translation>
    </message>
    <message>
        <source>Lists each copy of PART in FILE, in any orientation and phase, that no live cell touches.</source>
        <translation>Lista cada copia de PARTE en ARCHIVO que ninguna célula viva toque, en cualquier orientación y fase.</translation>
    </message>
    <message>
        <source>PART</source>
        <translation>PARTE</translation>
    </message>
    <message>
        <source>Prints the matches as one JSON object.</source>
        <translation>Muestra las coincidencias como un objeto JSON.</translation>
    </message>
    <message>
        <source>FILE may be - for standard input. Its format is told by content:
%1, or gzip around one.
It may also be an image, a zip file, or one pattern in that, as in FILE.zip/NAME.
A pattern is written as %2, with or without .gz.</source>
        <translation>ARCHIVO puede ser - para la entrada estándar. Su formato se reconoce por el contenido:
%1, también comprimidos con gzip.
También puede ser una imagen, un zip o un patrón dentro de él, como en ARCHIVO.zip/NOMBRE.
Un patrón se escribe como %2, con o sin .gz.</translation>
    </message>
    <message>
        <source>Periods, with their cells: %1</source>
        <translation>Periodos, con sus células: %1</translation>
    </message>
    <message>
        <source>The search met its limit at generation %1.</source>
        <translation>La búsqueda llegó a su límite en la generación %1.</translation>
    </message>
    <message>
        <source>To go on, use --effort %1.</source>
        <translation>Para continuar, use --effort %1.</translation>
    </message>
    <message>
        <source>Searches N times as far before it gives up.</source>
        <translation>Busca N veces más lejos antes de rendirse.</translation>
    </message>
    <message>
        <source>Leave out labels, arrows and boxes.</source>
        <translation>Omite etiquetas, flechas y recuadros.</translation>
    </message>
    <message>
        <source>The script was stopped.</source>
        <translation>Se detuvo el script.</translation>
    </message>
    <message>
        <source>Runs Golly&apos;s Lua and Python scripts in order, on one set of layers.</source>
        <translation>Ejecuta en orden scripts de Golly en Lua y Python, sobre las mismas capas.</translation>
    </message>
    <message>
        <source>Start with this pattern.</source>
        <translation>Empieza con este patrón.</translation>
    </message>
    <message>
        <source>PATTERN</source>
        <translation>PATRÓN</translation>
    </message>
    <message>
        <source>The answer to the next g.getstring. May be repeated.</source>
        <translation>La respuesta al siguiente g.getstring. Puede repetirse.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>Write the current layer at the end.</source>
        <translation>Escribe la capa actual al terminar.</translation>
    </message>
    <message>
        <source>Replace PATTERN even if something in it is lost.</source>
        <translation>Reemplaza PATRÓN aunque se pierda algo de él.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 admite uno de: %2.</translation>
    </message>
    <message>
        <source>--%1 takes a colour, such as navy or #102030.</source>
        <translation>--%1 admite un color, como navy o #102030.</translation>
    </message>
    <message>
        <source>--glow takes a whole number from 0 to %1.</source>
        <translation>--glow admite un número entero de 0 a %1.</translation>
    </message>
    <message>
        <source>--size takes a width and a height in pixels, such as 1920x1080.</source>
        <translation>--size admite anchura y altura en píxeles, como 1920x1080.</translation>
    </message>
    <message>
        <source>The loop starts at generation %1, where the pattern begins to repeat.</source>
        <translation>El bucle empieza en la generación %1, cuando el patrón comienza a repetirse.</translation>
    </message>
    <message>
        <source>The loop starts later, when the gun&apos;s stream has crossed the picture.</source>
        <translation>El bucle empieza más tarde, cuando el flujo del cañón ha cruzado la imagen.</translation>
    </message>
    <message>
        <source>Frames a second: 20, or fewer for a short loop.</source>
        <translation>Fotogramas por segundo: 20, o menos en un bucle corto.</translation>
    </message>
    <message>
        <source>One seamless period of an oscillator, a spaceship or a gun.</source>
        <translation>Un periodo sin cortes de un oscilador, una nave o un cañón.</translation>
    </message>
    <message>
        <source>The picture&apos;s exact size in pixels.</source>
        <translation>El tamaño exacto de la imagen en píxeles.</translation>
    </message>
    <message>
        <source>The colour of empty space.</source>
        <translation>El color del espacio vacío.</translation>
    </message>
    <message>
        <source>COLOUR</source>
        <translation>COLOR</translation>
    </message>
    <message>
        <source>The colour of trails.</source>
        <translation>El color de las estelas.</translation>
    </message>
    <message>
        <source>Light around the cells, from 0 to 100.</source>
        <translation>Luz alrededor de las células, de 0 a 100.</translation>
    </message>
    <message>
        <source>A continuous world is written as .json.</source>
        <translation>Un mundo continuo se escribe como .json.</translation>
    </message>
    <message>
        <source>its other creatures</source>
        <translation>sus otras criaturas</translation>
    </message>
    <message>
        <source>Which creature of a Lenia catalogue, from 1.</source>
        <translation>Qué criatura de un catálogo de Lenia, desde 1.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this kind of file.</source>
        <translation>--%1 no se aplica a este tipo de archivo.</translation>
    </message>
    <message>
        <source>--%1 takes a side, or a width and a height, such as 256 or 320x200.</source>
        <translation>--%1 espera un lado, o un ancho y un alto, como 256 o 320x200.</translation>
    </message>
    <message>
        <source>Stepping: %1%</source>
        <translation>Avanzando: %1 %</translation>
    </message>
    <message>
        <source>Generation %L1 on a torus of %2 × %3: mass %L4, centred at x %L5, y %L6</source>
        <translation>Generación %L1 en un toro de %2 × %3: masa %L4, con centro en x %L5, y %L6</translation>
    </message>
    <message>
        <source>For Lenia and SmoothLife, the size of the torus.</source>
        <translation>Para Lenia y SmoothLife, el tamaño del toro.</translation>
    </message>
    <message>
        <source>Keep a creature in the middle.</source>
        <translation>Mantener una criatura en el centro.</translation>
    </message>
    <message>
        <source>The file has something that the sum lacks. Write to another file, or give --force.</source>
        <translation>El archivo tiene algo que falta en la suma. Escriba en otro archivo o indique --force.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be merged. %3</source>
        <translation>No se pueden combinar %1 y %2. %3</translation>
    </message>
    <message>
        <source>Adds up the hauls of searches.</source>
        <translation>Suma las capturas de varias búsquedas.</translation>
    </message>
    <message>
        <source>HAUL</source>
        <translation>CAPTURA</translation>
    </message>
    <message>
        <source>Write the sum to this file.</source>
        <translation>Escribir la suma en este archivo.</translation>
    </message>
    <message>
        <source>Prints the haul as one JSON object.</source>
        <translation>Imprime la captura como un objeto JSON.</translation>
    </message>
    <message>
        <source>--threads takes a number from 1 to %1.</source>
        <translation>--threads requiere un número de 1 a %1.</translation>
    </message>
    <message>
        <source>How many threads search. The default is one for each core.</source>
        <translation>Cuántos hilos buscan. Por omisión, uno por núcleo.</translation>
    </message>
    <message>
        <source>Runs random soups, and counts the objects that they leave.</source>
        <translation>Ejecuta sopas aleatorias y cuenta los objetos que dejan.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to 10^18, in digits alone, not “%2”.</source>
        <translation>--%1 requiere un entero de 0 a 10^18, solo con cifras, no «%2».</translation>
    </message>
    <message>
        <source>It has soups %1 of root %2.</source>
        <translation>Contiene las sopas %1 de la raíz %2.</translation>
    </message>
    <message>
        <source>This search cannot resume the file. %1 Write to another file, or give --force.</source>
        <translation>Esta búsqueda no puede reanudar el archivo. %1 Escriba en otro archivo o indique --force.</translation>
    </message>
    <message>
        <source>Soups: %1   A second: %2   Kinds of object: %3</source>
        <translation>Sopas: %1   Por segundo: %2   Clases de objeto: %3</translation>
    </message>
    <message>
        <source>Replace HAUL even if soups in it are lost.</source>
        <translation>Reemplazar CAPTURA aunque se pierdan sopas que contiene.</translation>
    </message>
    <message>
        <source>The rule. The default is B3/S23.</source>
        <translation>La regla. Por omisión, B3/S23.</translation>
    </message>
    <message>
        <source>C1 (the default), D2_+1, D8_1 or another of Catagolue&apos;s.</source>
        <translation>C1 (por omisión), D2_+1, D8_1 u otra de Catagolue.</translation>
    </message>
    <message>
        <source>The root of the soups&apos; seeds. The default is that of HAUL, or a random one.</source>
        <translation>La raíz de las semillas. Por omisión, la de CAPTURA o una aleatoria.</translation>
    </message>
    <message>
        <source>ROOT</source>
        <translation>RAÍZ</translation>
    </message>
    <message>
        <source>The number of the first soup. The default is 0.</source>
        <translation>El número de la primera sopa. Por omisión, 0.</translation>
    </message>
    <message>
        <source>How many soups to search. The default is to go on until Ctrl+C.</source>
        <translation>Cuántas sopas examinar. Por omisión, sigue hasta Ctrl+C.</translation>
    </message>
    <message>
        <source>Keep the haul in this file, or resume it from there.</source>
        <translation>Guardar la captura en este archivo o reanudarla desde él.</translation>
    </message>
    <message>
        <source>A haul is saved again and again, so it needs a plain file.</source>
        <translation>Una captura se guarda una y otra vez, así que necesita un archivo normal.</translation>
    </message>
    <message>
        <source>Most soups explode under this rule, so the search is slow and will find little.</source>
        <translation>Con esta regla explota la mayoría de las sopas, así que la búsqueda es lenta y encontrará poco.</translation>
    </message>
    <message>
        <source>Interrupted after %1 of %2 soups.</source>
        <translation>Interrumpido tras %1 de %2 sopas.</translation>
    </message>
    <message>
        <source>%1 %2. Soups: %3. Objects: %4. Kinds of object: %5. Seconds: %6.</source>
        <translation>%1 %2. Sopas: %3. Objetos: %4. Clases de objeto: %5. Segundos: %6.</translation>
    </message>
    <message>
        <source>Runs “vivarium-cli search” on all the ranks that mpirun or srun starts.</source>
        <translation>Ejecuta «vivarium-cli search» en todos los procesos que inicia mpirun o srun.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>C&amp;opy As</source>
        <translation>C&amp;opiar como</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Copiar como %1</translation>
    </message>
    <message>
        <source>Open Clip&amp;board</source>
        <translation>Abrir el &amp;portapapeles</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>No se ha copiado nada. %1</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Copy without some of its details?</source>
        <translation>¿Copiar sin algunos de sus detalles?</translation>
    </message>
    <message>
        <source>The %1 format cannot hold: %2.</source>
        <translation>El formato %1 no puede guardar: %2.</translation>
    </message>
    <message>
        <source>Copy as RLE</source>
        <translation>Copiar como RLE</translation>
    </message>
    <message>
        <source>Copy Anyway</source>
        <translation>Copiar de todos modos</translation>
    </message>
    <message>
        <source>The clipboard holds no text and no picture.</source>
        <translation>El portapapeles no contiene texto ni imagen.</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>Pegar en el mismo lugar</translation>
    </message>
</context>
<context>
    <name>Closer</name>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Quit during an export?</source>
        <translation>¿Salir durante una exportación?</translation>
    </message>
    <message>
        <source>Its file will not be written.</source>
        <translation>Su archivo no se escribirá.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>They will be lost if you close it without saving.</source>
        <translation>Se perderán si lo cierra sin guardar.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Quit while a script runs?</source>
        <translation>¿Salir mientras se ejecuta un script?</translation>
    </message>
    <message>
        <source>What it has not shown yet will be lost.</source>
        <translation>Se perderá lo que aún no haya mostrado.</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
</context>
<context>
    <name>CommandTable</name>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Buscar en las órdenes</translation>
    </message>
</context>
<context>
    <name>Comparer</name>
    <message>
        <source>Align automatically</source>
        <translation>Alinear automáticamente</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Next &amp;Difference</source>
        <translation>&amp;Diferencia siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Difference</source>
        <translation>Diferencia a&amp;nterior</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Pause to see the differences</source>
        <translation>Pause para ver las diferencias</translation>
    </message>
    <message>
        <source>This tab&apos;s file, as saved</source>
        <translation>El archivo guardado de esta pestaña</translation>
    </message>
    <message>
        <source>Tab: %1</source>
        <translation>Pestaña: %1</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Archivo: %1</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Nada con que comparar</translation>
    </message>
    <message>
        <source>Save this tab, open another, or choose a file above.</source>
        <translation>Guarde esta pestaña, abra otra o elija un archivo arriba.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Cannot compare</source>
        <translation>No se puede comparar</translation>
    </message>
    <message>
        <source>The cells are the same</source>
        <translation>Las células son iguales</translation>
    </message>
    <message>
        <source>The cells differ</source>
        <translation>Las células difieren</translation>
    </message>
    <message>
        <source>Aligned by moving the other by %1 in x and %2 in y.</source>
        <translation>Alineado al mover el otro %1 en x y %2 en y.</translation>
    </message>
    <message>
        <source>The other is at generation %1.</source>
        <translation>El otro está en la generación %1.</translation>
    </message>
    <message>
        <source>The other has the rule %1.</source>
        <translation>El otro tiene la regla %1.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Solo se listan las primeras %1.</translation>
    </message>
    <message>
        <source>Only here: %1</source>
        <translation>Solo aquí: %1</translation>
    </message>
    <message>
        <source>Only in the other: %1</source>
        <translation>Solo en el otro: %1</translation>
    </message>
    <message>
        <source>In different states: %1</source>
        <translation>En estados distintos: %1</translation>
    </message>
</context>
<context>
    <name>ConsoleDock</name>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>Salida de los scripts</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>Line to run</source>
        <translation>Línea que ejecutar</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
</context>
<context>
    <name>Creatures</name>
    <message>
        <source>Gliders</source>
        <translation>Planeadores</translation>
    </message>
    <message>
        <source>Circlers and wanderers</source>
        <translation>Giratorias y errantes</translation>
    </message>
    <message>
        <source>Staying in place</source>
        <translation>Estacionarias</translation>
    </message>
    <message>
        <source>Several channels</source>
        <translation>Varios canales</translation>
    </message>
</context>
<context>
    <name>DiskWatch</name>
    <message>
        <source>“%1” is gone from the disk. Save to keep it.</source>
        <translation>«%1» ya no está en el disco. Guarde para conservarlo.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Reload sets your edits aside; Undo brings them back.</source>
        <translation>«%1» ha cambiado en el disco. «Recargar» aparta sus cambios; «Deshacer» los recupera.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk.</source>
        <translation>«%1» ha cambiado en el disco.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar el mío</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>A script is working on this pattern. Esc stops it.</source>
        <translation>Un script está trabajando en este patrón. Esc lo detiene.</translation>
    </message>
</context>
<context>
    <name>DocumentTabs</name>
    <message>
        <source>Open patterns</source>
        <translation>Patrones abiertos</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Pestaña &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Pestaña ante&amp;rior</translation>
    </message>
    <message>
        <source>Duplicate Tab</source>
        <translation>Duplicar pestaña</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copia</translation>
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
        <translation>«%1» es un enlace, y Vivarium no descarga nada. Suelte el propio archivo o su texto.</translation>
    </message>
    <message>
        <source>What was dropped is neither a file nor text.</source>
        <translation>Lo que se ha soltado no es un archivo ni un texto.</translation>
    </message>
    <message>
        <source>the dropped text</source>
        <translation>el texto soltado</translation>
    </message>
    <message>
        <source>the dropped picture</source>
        <translation>la imagen soltada</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Cells this far from the origin cannot be moved.</source>
        <translation>No se pueden mover células tan alejadas del origen.</translation>
    </message>
    <message>
        <source>A pattern of %1 × %2 cells does not fit this grid.</source>
        <translation>Un patrón de %1 × %2 células no cabe en esta cuadrícula.</translation>
    </message>
    <message>
        <source>The pattern uses state %1, which the rule %2 lacks.</source>
        <translation>El patrón usa el estado %1, que la regla %2 no tiene.</translation>
    </message>
    <message>
        <source>%1 × %2 cells are too many to fill at random. The limit is about a billion.</source>
        <translation>%1 × %2 células son demasiadas para rellenar al azar. El límite es de unos mil millones.</translation>
    </message>
    <message>
        <source>Cells this far from the origin cannot be edited.</source>
        <translation>No se pueden editar células tan alejadas del origen.</translation>
    </message>
    <message>
        <source>On hexagons and triangles, at most %1 million cells can be turned or mirrored, within 2^%2 cells of the origin.</source>
        <translation>En hexágonos y triángulos se pueden girar o reflejar como mucho %1 millones de células, a menos de 2^%2 células del origen.</translation>
    </message>
    <message>
        <source>With symmetry on hexagons or triangles, a figure can have at most %1 cells.</source>
        <translation>Con simetría en hexágonos o triángulos, una figura puede tener como mucho %1 células.</translation>
    </message>
    <message>
        <source>A pattern can have %1 labels, arrows and boxes, and %2 bookmarks.</source>
        <translation>Un patrón puede tener %1 etiquetas, flechas y recuadros, y %2 marcadores.</translation>
    </message>
    <message>
        <source>Labels and bookmarks must lie within 10^12 cells of the origin.</source>
        <translation>Las etiquetas y los marcadores deben estar a menos de 10^12 células del origen.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>No hay nada seleccionado.</translation>
    </message>
    <message>
        <source>The rule has no state %1.</source>
        <translation>La regla no tiene el estado %1.</translation>
    </message>
    <message>
        <source>This area is not enclosed. Select the part of it to fill.</source>
        <translation>Esta zona no está cerrada. Seleccione la parte que quiera rellenar.</translation>
    </message>
    <message>
        <source>A flood fill covers at most %1 cells.</source>
        <translation>Un relleno de zona cubre como mucho %1 células.</translation>
    </message>
    <message>
        <source>There are no cells to tile with.</source>
        <translation>No hay células con que hacer el mosaico.</translation>
    </message>
    <message>
        <source>The selection is too large to tile.</source>
        <translation>La selección es demasiado grande para un mosaico.</translation>
    </message>
    <message>
        <source>The pattern is larger than the selection.</source>
        <translation>El patrón es mayor que la selección.</translation>
    </message>
    <message>
        <source>There can be 1 to %1 copies.</source>
        <translation>Puede haber de 1 a %1 copias.</translation>
    </message>
    <message>
        <source>Under this rule, copies must differ by an even number of generations.</source>
        <translation>Con esta regla, las copias deben diferir en un número par de generaciones.</translation>
    </message>
    <message>
        <source>Only %1 copies fit this grid.</source>
        <translation>Solo caben %1 copias en esta cuadrícula.</translation>
    </message>
    <message>
        <source>The selection is too large for a torus.</source>
        <translation>La selección es demasiado grande para un toro.</translation>
    </message>
    <message>
        <source>This rule needs a torus of at least %1 × %2 cells.</source>
        <translation>Esta regla necesita un toro de al menos %1 × %2 células.</translation>
    </message>
    <message>
        <source>Only a still life, an oscillator or a spaceship can be wound back.</source>
        <translation>Solo se puede rebobinar una vida estática, un oscilador o una nave.</translation>
    </message>
    <message>
        <source>Only a spaceship has a lane to slide along.</source>
        <translation>Solo una nave tiene un carril por el que deslizarse.</translation>
    </message>
    <message>
        <source>Only History and Super rules have trails and marks.</source>
        <translation>Solo las reglas History y Super tienen estelas y marcas.</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>Change Rule to %1</source>
        <translation>Cambiar la regla a %1</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Empujar</translation>
    </message>
    <message>
        <source>Change Phase</source>
        <translation>Cambiar la fase</translation>
    </message>
    <message>
        <source>Change Paste Mode</source>
        <translation>Cambiar el modo de pegado</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>Fijar la generación</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Deslizar</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The shader engine needs a display with OpenGL 3.3.</source>
        <translation>El motor de shaders necesita una pantalla con OpenGL 3.3.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Teselas</translation>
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
        <translation>estado %1</translation>
    </message>
    <message>
        <source>state %1, %2</source>
        <translation>estado %1, %2</translation>
    </message>
    <message>
        <source>it stays in %1</source>
        <translation>sigue en el %1</translation>
    </message>
    <message>
        <source>it goes to %1</source>
        <translation>pasa al %1</translation>
    </message>
    <message>
        <source>it survives</source>
        <translation>sobrevive</translation>
    </message>
    <message>
        <source>it is born</source>
        <translation>nace</translation>
    </message>
    <message>
        <source>it stays dead</source>
        <translation>sigue muerta</translation>
    </message>
    <message>
        <source>it starts to die</source>
        <translation>empieza a morir</translation>
    </message>
    <message>
        <source>it dies</source>
        <translation>muere</translation>
    </message>
    <message>
        <source>1 live neighbour</source>
        <translation>1 vecina viva</translation>
    </message>
    <message>
        <source>%L1 live neighbours</source>
        <translation>%L1 vecinas vivas</translation>
    </message>
    <message>
        <source>%1, too few</source>
        <translation>%1, muy pocas</translation>
    </message>
    <message>
        <source>%1, too many</source>
        <translation>%1, demasiadas</translation>
    </message>
    <message>
        <source>%1, in this arrangement</source>
        <translation>%1, en esta disposición</translation>
    </message>
    <message>
        <source>The weights in its neighbourhood add up to %L1</source>
        <translation>Los pesos de su vecindad suman %L1</translation>
    </message>
    <message>
        <source>Its block of four, with %1 alive, is replaced as a whole</source>
        <translation>Su bloque de cuatro, con %1 vivas, se reemplaza entero</translation>
    </message>
    <message>
        <source>Line %1 of the table matches, “%2”</source>
        <translation>Coincide la línea %1 de la tabla, «%2»</translation>
    </message>
    <message>
        <source>No line of the table matches</source>
        <translation>No coincide ninguna línea de la tabla</translation>
    </message>
    <message>
        <source>With its neighbours in these states</source>
        <translation>Con sus vecinas en estos estados</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>de %L1 a %L2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>Nunca nace ninguna célula.</translation>
    </message>
    <message>
        <source>A dead cell is born if its count is %1.</source>
        <translation>Una célula muerta nace si su cuenta es %1.</translation>
    </message>
    <message>
        <source>No live cell survives.</source>
        <translation>Ninguna célula viva sobrevive.</translation>
    </message>
    <message>
        <source>A live cell survives if its count is %1, and otherwise dies.</source>
        <translation>Una célula viva sobrevive si su cuenta es %1, y si no, muere.</translation>
    </message>
    <message>
        <source>That holds in even generations. In odd ones: %1</source>
        <translation>Eso vale en las generaciones pares. En las impares: %1</translation>
    </message>
    <message>
        <source>Dying takes more generations (%1), in which the cell is not alive and cannot be born.</source>
        <translation>Morir lleva más generaciones (%1), en las que la célula no está viva ni puede nacer.</translation>
    </message>
    <message>
        <source>Empty space comes alive, so what is shown is the cells that differ from it.</source>
        <translation>El espacio vacío cobra vida, así que se muestran las células que difieren de él.</translation>
    </message>
    <message>
        <source>Each cell counts how many of its %L1 neighbours are alive.</source>
        <translation>Cada célula cuenta cuántas de sus %L1 vecinas están vivas.</translation>
    </message>
    <message>
        <source>What becomes of a cell depends on which of its neighbours are alive, and not only on how many.</source>
        <translation>Lo que le ocurre a una célula depende de cuáles de sus vecinas están vivas, y no solo de cuántas.</translation>
    </message>
    <message>
        <source>Each cell&apos;s count is the sum of the weights of the live cells within a distance of %1.</source>
        <translation>La cuenta de cada célula es la suma de los pesos de las células vivas hasta una distancia de %1.</translation>
    </message>
    <message>
        <source>A live cell counts itself too.</source>
        <translation>Una célula viva se cuenta también a sí misma.</translation>
    </message>
    <message>
        <source>The grid is cut into blocks of four cells, and each is replaced as a whole. The cuts move by one cell in each generation.</source>
        <translation>La cuadrícula se corta en bloques de cuatro células, y cada uno se reemplaza entero. Los cortes se mueven una célula en cada generación.</translation>
    </message>
    <message>
        <source>The further states are trails, marks, or cells that act on their neighbours.</source>
        <translation>Los demás estados son estelas, marcas o células que actúan sobre sus vecinas.</translation>
    </message>
    <message>
        <source>A table gives each cell&apos;s next state, of %1, from its own and its neighbours&apos;.</source>
        <translation>Una tabla da el siguiente estado de cada célula, de entre %1, según el suyo y los de sus vecinas.</translation>
    </message>
    <message>
        <source>It is dying, and is gone next, whatever its neighbours do.</source>
        <translation>Está muriendo y desaparecerá, hagan lo que hagan sus vecinas.</translation>
    </message>
    <message>
        <source>It is dying, and goes on with that, whatever its neighbours do.</source>
        <translation>Está muriendo y seguirá haciéndolo, hagan lo que hagan sus vecinas.</translation>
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
        <translation>La imagen superaría el límite de %1 píxeles por lado y %2 millones en total. Elija un zoom menor.</translation>
    </message>
    <message>
        <source>The pattern does not repeat with period %1, so it makes no loop.</source>
        <translation>El patrón no se repite con periodo %1, así que no forma un bucle.</translation>
    </message>
    <message>
        <source>A film has from 1 to %1 frames.</source>
        <translation>Una película tiene de 1 a %1 fotogramas.</translation>
    </message>
    <message>
        <source>There is not enough memory for this GIF.</source>
        <translation>No hay memoria suficiente para este GIF.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ha fallado: %1</translation>
    </message>
    <message>
        <source>The video cannot be kept in the temporary folder: %1</source>
        <translation>No se puede guardar el vídeo en la carpeta temporal: %1</translation>
    </message>
    <message>
        <source>MP4 needs ffmpeg. Install it with “sudo apt install ffmpeg” or from ffmpeg.org, or export a GIF.</source>
        <translation>MP4 necesita ffmpeg. Instálelo con «sudo apt install ffmpeg» o desde ffmpeg.org, o exporte un GIF.</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>No hay memoria suficiente para esta imagen.</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Vídeo MP4</translation>
    </message>
    <message>
        <source>The name must end in .png, .svg, .gif or .mp4.</source>
        <translation>El nombre debe terminar en .png, .svg, .gif o .mp4.</translation>
    </message>
    <message>
        <source>A %1 file holds one frame. Use .gif or .mp4 for more.</source>
        <translation>Un archivo %1 contiene un solo fotograma. Use .gif o .mp4 para más.</translation>
    </message>
    <message>
        <source>This ffmpeg has no H.264 encoder (libx264 or libopenh264). Install one that has, or export a GIF.</source>
        <translation>Este ffmpeg no tiene codificador H.264 (libx264 o libopenh264). Instale uno que lo tenga o exporte un GIF.</translation>
    </message>
    <message>
        <source>The gun&apos;s streams take too long to cross this picture. Choose a larger zoom.</source>
        <translation>Los flujos del cañón tardan demasiado en cruzar esta imagen. Elija un zoom mayor.</translation>
    </message>
    <message>
        <source>A loop needs an oscillator, a spaceship or a gun, and none was found.</source>
        <translation>Un bucle necesita un oscilador, una nave o un cañón, y no se encontró ninguno.</translation>
    </message>
    <message>
        <source>A continuous world has no shapes for SVG. Use .png, .gif or .mp4.</source>
        <translation>Un mundo continuo no tiene formas para SVG. Use .png, .gif o .mp4.</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>Exporting %1</source>
        <translation>Exportando %1</translation>
    </message>
    <message>
        <source>“%1” was not exported. %2</source>
        <translation>No se ha exportado «%1». %2</translation>
    </message>
    <message>
        <source>Exported “%1” to %2.</source>
        <translation>Se exportó «%1» a %2.</translation>
    </message>
</context>
<context>
    <name>ExtinctionWatch</name>
    <message>
        <source>Finding the last generation</source>
        <translation>Buscando la última generación</translation>
    </message>
    <message>
        <source>No cell is left at generation %1, so the run has paused. %2 goes back to its start.</source>
        <translation>En la generación %1 no queda ninguna célula, así que la ejecución se ha pausado. %2 vuelve a su inicio.</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>apgcode</source>
        <translation>apgcode</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilidad</translation>
    </message>
    <message>
        <source>%1, strict %2</source>
        <translation>%1, estricta %2</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Caja envolvente</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Minimum rule</source>
        <translation>Regla mínima</translation>
    </message>
    <message>
        <source>Maximum rule</source>
        <translation>Regla máxima</translation>
    </message>
    <message>
        <source>Isotropic minimum</source>
        <translation>Mínima isótropa</translation>
    </message>
    <message>
        <source>Isotropic maximum</source>
        <translation>Máxima isótropa</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Firing period</source>
        <translation>Periodo de disparo</translation>
    </message>
    <message>
        <source>Fires towards</source>
        <translation>Dispara hacia</translation>
    </message>
</context>
<context>
    <name>FieldCommands</name>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pincel más grande</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pincel más pequeño</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>World Si&amp;ze…</source>
        <translation>Tama&amp;ño del mundo…</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <source>the dropped text</source>
        <translation>el texto soltado</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>No se ha copiado nada. %1</translation>
    </message>
    <message>
        <source>This creature has another rule, and may not live in this one.</source>
        <translation>Esta criatura tiene otra regla y quizá no viva con esta.</translation>
    </message>
    <message>
        <source>Use Its Rule</source>
        <translation>Usar su regla</translation>
    </message>
    <message>
        <source>World Size</source>
        <translation>Tamaño del mundo</translation>
    </message>
    <message>
        <source>The creatures stay in the middle. What no longer fits is cut off.</source>
        <translation>Las criaturas quedan en el centro. Lo que ya no cabe se recorta.</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Anchura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;ltura:</translation>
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
        <translation>Lenia y SmoothLife</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Descubrir</translation>
    </message>
    <message>
        <source>Lenia Creatures</source>
        <translation>Criaturas de Lenia</translation>
    </message>
    <message>
        <source>continuous smoothlife orbium library</source>
        <translation>continuo smoothlife orbium biblioteca</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
</context>
<context>
    <name>FieldLabels</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Fill with Noise</source>
        <translation>Rellenar con ruido</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Borrar el exterior</translation>
    </message>
    <message>
        <source>Add a Creature</source>
        <translation>Añadir una criatura</translation>
    </message>
    <message>
        <source>Change the Rule</source>
        <translation>Cambiar la regla</translation>
    </message>
    <message>
        <source>Resize the World</source>
        <translation>Cambiar el tamaño del mundo</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>A world has from 1 to %1 cells, counting each channel.</source>
        <translation>Un mundo tiene de 1 a %1 células, contando cada canal.</translation>
    </message>
    <message>
        <source>The cells need a world of at least %1 × %2.</source>
        <translation>Las células necesitan un mundo de al menos %1 × %2.</translation>
    </message>
    <message>
        <source>&quot;R&quot; makes the kernel %1 cells across, which is wider than this world of %2 × %3.</source>
        <translation>Con &quot;R&quot; el núcleo mide %1 células de ancho, más que este mundo de %2 × %3.</translation>
    </message>
    <message>
        <source>A kernel has no weight at any cell. Make &quot;R&quot; or &quot;b&quot; larger.</source>
        <translation>Un núcleo no tiene peso en ninguna célula. Aumente &quot;R&quot; o &quot;b&quot;.</translation>
    </message>
    <message>
        <source>This creature has three or four dimensions. Vivarium runs two.</source>
        <translation>Esta criatura tiene tres o cuatro dimensiones. Vivarium ejecuta dos.</translation>
    </message>
    <message>
        <source>&quot;cells&quot; has something that is no level in row %1.</source>
        <translation>&quot;cells&quot; tiene en la fila %1 algo que no es un nivel.</translation>
    </message>
    <message>
        <source>This world was saved by a later release of Vivarium.</source>
        <translation>Este mundo se guardó con una versión posterior de Vivarium.</translation>
    </message>
    <message>
        <source>The exact cells in &quot;vivarium&quot; are damaged. Remove that field to open the rounded ones.</source>
        <translation>Las células exactas de &quot;vivarium&quot; están dañadas. Quite ese campo para abrir las redondeadas.</translation>
    </message>
    <message>
        <source>&quot;cells&quot; must be a text, or one for each of up to %1 channels.</source>
        <translation>&quot;cells&quot; debe ser un texto, o uno por canal hasta un máximo de %1.</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Esto no es JSON: %1.</translation>
    </message>
    <message>
        <source>This file has no creature with &quot;params&quot; and &quot;cells&quot;.</source>
        <translation>Este archivo no tiene ninguna criatura con &quot;params&quot; y &quot;cells&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 1 to %2.</source>
        <translation>&quot;%1&quot; debe ser un número entero de 1 a %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number above 0, and at most %2.</source>
        <translation>&quot;%1&quot; debe ser un número mayor que 0 y como máximo %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2.</source>
        <translation>&quot;%1&quot; debe ser un número de 0 a %2.</translation>
    </message>
    <message>
        <source>&quot;b&quot; must be up to %1 heights, as in &quot;1/2,1,2/3&quot;.</source>
        <translation>&quot;b&quot; debe tener hasta %1 alturas, como en &quot;1/2,1,2/3&quot;.</translation>
    </message>
    <message>
        <source>&quot;params&quot; must hold from 1 to %1 kernels.</source>
        <translation>&quot;params&quot; debe contener de 1 a %1 núcleos.</translation>
    </message>
    <message>
        <source>&quot;c&quot; must be two channels from 0 to %1.</source>
        <translation>&quot;c&quot; debe indicar dos canales de 0 a %1.</translation>
    </message>
    <message>
        <source>&quot;time&quot; must be &quot;discrete&quot; or &quot;smooth&quot;.</source>
        <translation>&quot;time&quot; debe ser &quot;discrete&quot; o &quot;smooth&quot;.</translation>
    </message>
    <message>
        <source>Under SmoothLife, &quot;cells&quot; has one channel.</source>
        <translation>En SmoothLife, &quot;cells&quot; tiene un solo canal.</translation>
    </message>
    <message>
        <source>This creature is in the dialect of LeniaF, with &quot;model&quot; and &quot;rings&quot;, which Vivarium does not run.</source>
        <translation>Esta criatura está en el dialecto de LeniaF, con &quot;model&quot; y &quot;rings&quot;, que Vivarium no ejecuta.</translation>
    </message>
    <message>
        <source>The shader engine needs OpenGL 3.3.</source>
        <translation>El motor de shaders necesita OpenGL 3.3.</translation>
    </message>
    <message>
        <source>There is not enough memory for this world.</source>
        <translation>No hay memoria suficiente para este mundo.</translation>
    </message>
</context>
<context>
    <name>FigureTool</name>
    <message>
        <source>Drag: draw a line  ·  Shift: keep to 45°  ·  Ctrl: erase</source>
        <translation>Arrastrar: trazar una línea  ·  Mayús: pasos de 45°  ·  Ctrl: borrar</translation>
    </message>
    <message>
        <source>Drag: draw a rectangle  ·  Shift: square  ·  Ctrl: erase</source>
        <translation>Arrastrar: trazar un rectángulo  ·  Mayús: cuadrado  ·  Ctrl: borrar</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>“%1” exists already.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>Replacing it destroys what it holds.</source>
        <translation>Al reemplazarlo se pierde su contenido.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>“%1” does not match the format, %2.</source>
        <translation>«%1» no corresponde al formato, %2.</translation>
    </message>
    <message>
        <source>For another format, cancel and choose it first.</source>
        <translation>Para otro formato, cancele y elíjalo primero.</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>Exportar «%1»</translation>
    </message>
    <message>
        <source>Lenia and SmoothLife</source>
        <translation>Lenia y SmoothLife</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>La carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>La carpeta no existe.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>El archivo es de solo lectura.</translation>
    </message>
    <message>
        <source>The input is larger than the limit of %1 MB, unpacked.</source>
        <translation>La entrada supera, descomprimida, el límite de %1 MB.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>No hay memoria suficiente para este archivo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The gzip data ends early: the file is cut short.</source>
        <translation>Los datos gzip acaban antes de tiempo: el archivo está truncado.</translation>
    </message>
    <message>
        <source>The gzip data is damaged.</source>
        <translation>Los datos gzip están dañados.</translation>
    </message>
    <message>
        <source>The file cannot be replaced. Another program may have it open.</source>
        <translation>No se puede reemplazar el archivo. Puede que otro programa lo tenga abierto.</translation>
    </message>
</context>
<context>
    <name>FillCommands</name>
    <message>
        <source>Cl&amp;ear All</source>
        <translation>&amp;Borrar todo</translation>
    </message>
    <message>
        <source>Custom Ran&amp;dom Fill…</source>
        <translation>Rellenar al azar a &amp;medida…</translation>
    </message>
    <message>
        <source>Fills the selection.</source>
        <translation>Rellena la selección.</translation>
    </message>
    <message>
        <source>Fills the whole grid.</source>
        <translation>Rellena toda la cuadrícula.</translation>
    </message>
    <message>
        <source>Fills the view.</source>
        <translation>Rellena la vista.</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>Rellenar al azar</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Fi&amp;nd</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Qué buscar</translation>
    </message>
    <message>
        <source>&amp;Find Copies</source>
        <translation>&amp;Buscar copias</translation>
    </message>
    <message>
        <source>&amp;Replace Copies</source>
        <translation>&amp;Reemplazar copias</translation>
    </message>
    <message>
        <source>&amp;Next Match</source>
        <translation>Coincidencia &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Match</source>
        <translation>Coincidencia &amp;anterior</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Replace matches</source>
        <translation>Reemplazar coincidencias</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Pause to see the matches</source>
        <translation>Pause para ver las coincidencias</translation>
    </message>
    <message>
        <source>Choose a pattern. Each copy that no other live cell touches is found, in every orientation and phase.</source>
        <translation>Elija un patrón. Se encuentra cada copia que ninguna otra célula viva toque, en toda orientación y fase.</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Offset in x</source>
        <translation>Desplazamiento en x</translation>
    </message>
    <message>
        <source>Offset in y</source>
        <translation>Desplazamiento en y</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Offset:</source>
        <translation>Desplaz.:</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Finding copies</source>
        <translation>Buscando copias</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Cannot search</source>
        <translation>No se puede buscar</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Coincidencias: %1</translation>
    </message>
    <message>
        <source>It was not seen to repeat, so only this phase counts.</source>
        <translation>No se vio que se repitiera, así que solo cuenta esta fase.</translation>
    </message>
    <message>
        <source>All %1 phases count.</source>
        <translation>Cuentan las %1 fases.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Solo se listan las primeras %1.</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Dies at generation %1</source>
        <translation>Muere en la generación %1</translation>
    </message>
    <message>
        <source>Fired in each period</source>
        <translation>Disparado en cada periodo</translation>
    </message>
    <message>
        <source>It was not seen to repeat, to grow steadily or to die. A census can tell what it becomes.</source>
        <translation>No se ha visto que se repita, crezca sin parar o muera. Un censo puede decir en qué se convierte.</translation>
    </message>
    <message>
        <source>From generation</source>
        <translation>Desde la generación</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Settled by generation %1</source>
        <translation>Ya estable en la generación %1</translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>Se estabiliza en la generación %1</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>Longevidad</translation>
    </message>
    <message>
        <source>Choose a row to see those objects.</source>
        <translation>Elija una fila para ver esos objetos.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Only a pattern within 2^%1 cells of the origin can be searched.</source>
        <translation>Solo se puede buscar en un patrón a menos de 2^%1 células del origen.</translation>
    </message>
    <message>
        <source>Replacing them all would write more than %1 million cells.</source>
        <translation>Reemplazarlas todas escribiría más de %1 millones de células.</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Reflejado</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Tal cual</translation>
    </message>
    <message>
        <source>Flipped, %1°</source>
        <translation>Reflejado, %1°</translation>
    </message>
    <message>
        <source>Turned %1°</source>
        <translation>Girado %1°</translation>
    </message>
    <message>
        <source>The replacement is too far from the pattern.</source>
        <translation>El reemplazo está demasiado lejos del patrón.</translation>
    </message>
    <message>
        <source>The pattern has changed since it was searched.</source>
        <translation>El patrón ha cambiado desde la búsqueda.</translation>
    </message>
    <message>
        <source>The replacement does not fit on the grid there.</source>
        <translation>El reemplazo no cabe ahí en la cuadrícula.</translation>
    </message>
    <message>
        <source>The pattern to find has no live cells.</source>
        <translation>El patrón buscado no tiene células vivas.</translation>
    </message>
    <message>
        <source>A pattern to find, or its replacement, can have at most a million cells, and be 2^%1 cells across.</source>
        <translation>Un patrón buscado, o su reemplazo, puede tener como mucho un millón de células y medir 2^%1 células.</translation>
    </message>
    <message>
        <source>That pattern has states that the rule %1 lacks.</source>
        <translation>Ese patrón tiene estados que la regla %1 no tiene.</translation>
    </message>
    <message>
        <source>The search met its limit at generation %1. By then the pattern had not been seen to repeat, to grow steadily or to die.</source>
        <translation>La búsqueda llegó a su límite en la generación %1. Hasta entonces no se vio que el patrón se repitiera, creciera de forma constante o muriera.</translation>
    </message>
</context>
<context>
    <name>FloodTool</name>
    <message>
        <source>Click: fill an enclosed area  ·  Ctrl: erase</source>
        <translation>Clic: rellenar una zona cerrada  ·  Ctrl: borrar</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Rellenar zona</translation>
    </message>
</context>
<context>
    <name>Follower</name>
    <message>
        <source>Follo&amp;w the Pattern</source>
        <translation>Seguir el patró&amp;n</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>The pattern is too large: its cells cover more than the limit of %1 squares of 64 by 64.</source>
        <translation>El patrón es demasiado grande: sus células superan el límite de %1 cuadrados de 64 por 64.</translation>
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
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>No pattern starts within the limit of the first %1 MB.</source>
        <translation>No empieza ningún patrón dentro del límite de los primeros %1 MB.</translation>
    </message>
    <message>
        <source>No pattern was found in this text.</source>
        <translation>No se ha encontrado ningún patrón en este texto.</translation>
    </message>
    <message>
        <source>The name must end in one of %1, with or without .gz.</source>
        <translation>El nombre debe tener una de las extensiones %1, con o sin .gz.</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>el nombre</translation>
    </message>
    <message>
        <source>the author</source>
        <translation>el autor</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>los comentarios</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>la regla</translation>
    </message>
    <message>
        <source>the grid</source>
        <translation>la cuadrícula</translation>
    </message>
    <message>
        <source>the cell states</source>
        <translation>los estados de las células</translation>
    </message>
    <message>
        <source>the position</source>
        <translation>la posición</translation>
    </message>
    <message>
        <source>the generation</source>
        <translation>la generación</translation>
    </message>
    <message>
        <source>This format can be read, but not written.</source>
        <translation>Este formato se puede leer, pero no escribir.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 nodes.</source>
        <translation>El archivo supera el límite de %1 nodos.</translation>
    </message>
    <message>
        <source>Some nodes are never used, so the pattern may be cut short.</source>
        <translation>Algunos nodos no se usan nunca, así que el patrón puede estar truncado.</translation>
    </message>
    <message>
        <source>A leaf is wider or taller than 8 cells.</source>
        <translation>Una hoja tiene más de 8 células de ancho o de alto.</translation>
    </message>
    <message>
        <source>The tree is deeper than the limit of %1 levels.</source>
        <translation>El árbol supera el límite de %1 niveles.</translation>
    </message>
    <message>
        <source>Node %1 is used before it is defined.</source>
        <translation>El nodo %1 se usa antes de definirse.</translation>
    </message>
    <message>
        <source>Node %1 has the wrong size for a child of level %2.</source>
        <translation>El nodo %1 no tiene el tamaño de un hijo del nivel %2.</translation>
    </message>
    <message>
        <source>“%1” is not a macrocell node.</source>
        <translation>«%1» no es un nodo de macrocell.</translation>
    </message>
    <message>
        <source>The pattern is too large for this format. Save it as macrocell (.mc), which stores repeated parts only once.</source>
        <translation>El patrón es demasiado grande para este formato. Guárdelo como macrocell (.mc), que almacena las partes repetidas una sola vez.</translation>
    </message>
    <message>
        <source>The file states its rule too many times.</source>
        <translation>El archivo indica su regla demasiadas veces.</translation>
    </message>
    <message>
        <source>The rule is longer than the limit of %1 characters.</source>
        <translation>La regla supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>“%1” is not a generation.</source>
        <translation>«%1» no es una generación.</translation>
    </message>
    <message>
        <source>The comments are longer than the limit of %1 MB.</source>
        <translation>Los comentarios superan el límite de %1 MB.</translation>
    </message>
    <message>
        <source>State %1 does not exist in the rule %2, whose highest state is %3.</source>
        <translation>El estado %1 no existe en la regla %2, cuyo estado más alto es %3.</translation>
    </message>
    <message>
        <source>Cells in states that the rule lacks were dropped.</source>
        <translation>Se han descartado las células en estados que la regla no tiene.</translation>
    </message>
    <message>
        <source>Cells outside the grid were dropped: %1.</source>
        <translation>Células descartadas por quedar fuera de la cuadrícula: %1.</translation>
    </message>
    <message>
        <source>The position is not valid, or too far.</source>
        <translation>La posición no es válida o está demasiado lejos.</translation>
    </message>
    <message>
        <source>The closing “!” is missing, so the pattern may be cut short.</source>
        <translation>Falta el «!» final, así que el patrón puede estar truncado.</translation>
    </message>
    <message>
        <source>The pattern is %1 by %2 cells, but its header says %3 by %4.</source>
        <translation>El patrón mide %1 por %2 células, pero su cabecera dice %3 por %4.</translation>
    </message>
    <message>
        <source>The width and height in the header must be whole numbers below 2^60.</source>
        <translation>La anchura y la altura de la cabecera deben ser números enteros menores que 2^60.</translation>
    </message>
    <message>
        <source>The rule runs into the cells. Put a line break after the rule.</source>
        <translation>La regla está pegada a las células. Ponga un salto de línea tras la regla.</translation>
    </message>
    <message>
        <source>“%1” is neither a cell nor a count.</source>
        <translation>«%1» no es una célula ni una cantidad.</translation>
    </message>
    <message>
        <source>A run count is too large.</source>
        <translation>Un número de repeticiones es demasiado grande.</translation>
    </message>
    <message>
        <source>The apgcode is cut short.</source>
        <translation>El apgcode está truncado.</translation>
    </message>
    <message>
        <source>An empty line follows every row and was read as a dead row. The text may be double-spaced.</source>
        <translation>Tras cada fila hay una línea vacía, que se leyó como fila muerta. El texto puede estar a doble espacio.</translation>
    </message>
    <message>
        <source>“%1” is not a row of cells.</source>
        <translation>«%1» no es una fila de células.</translation>
    </message>
    <message>
        <source>“%1” is not a pair of whole numbers below 2^60.</source>
        <translation>«%1» no es un par de números enteros menores que 2^60.</translation>
    </message>
    <message>
        <source>The MCell game “%1” is not supported.</source>
        <translation>El juego «%1» de MCell no es compatible.</translation>
    </message>
    <message>
        <source>“%1” is not a board size.</source>
        <translation>«%1» no es un tamaño de tablero.</translation>
    </message>
    <message>
        <source>This is binary data, not a pattern.</source>
        <translation>Esto son datos binarios, no un patrón.</translation>
    </message>
    <message>
        <source>the other frames of its timeline</source>
        <translation>los demás fotogramas de su línea de tiempo</translation>
    </message>
    <message>
        <source>the nodes that are never used</source>
        <translation>los nodos que nunca se usan</translation>
    </message>
    <message>
        <source>The pattern is too large for this format.</source>
        <translation>El patrón es demasiado grande para este formato.</translation>
    </message>
    <message>
        <source>the text around the pattern, with any other patterns in it</source>
        <translation>el texto que rodea al patrón, con los demás patrones que contenga</translation>
    </message>
    <message>
        <source>The file holds more than one pattern. They were read as one.</source>
        <translation>El archivo contiene más de un patrón. Se han leído como uno solo.</translation>
    </message>
    <message>
        <source>the division into separate patterns</source>
        <translation>la división en patrones separados</translation>
    </message>
    <message>
        <source>the states that the rule lacks</source>
        <translation>los estados que le faltan a la regla</translation>
    </message>
    <message>
        <source>the cells outside the grid</source>
        <translation>las células fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>a second pattern, of which only comments would be left</source>
        <translation>un segundo patrón, del que solo quedarían comentarios</translation>
    </message>
    <message>
        <source>That many irregular cells would be too large for a file of any format.</source>
        <translation>Tantas células irregulares no cabrían en un archivo de ningún formato.</translation>
    </message>
    <message>
        <source>The pattern is too large for this format. Save it as RLE.</source>
        <translation>El patrón es demasiado grande para este formato. Guárdelo como RLE.</translation>
    </message>
    <message>
        <source>This is a script, not a pattern.</source>
        <translation>Esto es un script, no un patrón.</translation>
    </message>
    <message>
        <source>The pattern has lost its line breaks. Only RLE can do without.</source>
        <translation>El patrón ha perdido sus saltos de línea. Solo RLE puede prescindir de ellos.</translation>
    </message>
    <message>
        <source>the characters that could not be decoded</source>
        <translation>los caracteres que no se pudieron decodificar</translation>
    </message>
    <message>
        <source>Some bytes in the text are not UTF-8, and were read as “�”.</source>
        <translation>Algunos bytes del texto no son UTF-8 y se han leído como «�».</translation>
    </message>
    <message>
        <source>“%1” stands in front of the pattern&apos;s line. Remove line numbers, names and other marks from the start of the lines.</source>
        <translation>«%1» está delante de la línea del patrón. Quite los números de línea, los nombres y otras marcas del principio de las líneas.</translation>
    </message>
    <message>
        <source>The rows were read as coordinates, but with only 0 and 1 in them they could also be a grid.</source>
        <translation>Las filas se han leído como coordenadas, pero, al contener solo 0 y 1, también podrían ser una cuadrícula.</translation>
    </message>
    <message>
        <source>“%1” is neither a dead cell nor a live one. A picture has one symbol for each, such as . and O, or 0 and 1.</source>
        <translation>«%1» no es una célula muerta ni una viva. Un dibujo tiene un símbolo para cada una, como . y O, o 0 y 1.</translation>
    </message>
    <message>
        <source>There is no telling whether “%1” or “%2” is alive. Write the dead cells as dots.</source>
        <translation>No se puede saber si la célula viva es «%1» o «%2». Escriba las células muertas como puntos.</translation>
    </message>
    <message>
        <source>An empty row stands inside the grid. Delete it, or fill it with dead cells.</source>
        <translation>Hay una fila vacía dentro de la cuadrícula. Bórrela o rellénela con células muertas.</translation>
    </message>
    <message>
        <source>Every space was read as a dead cell, but every other one may only be there to part the cells.</source>
        <translation>Cada espacio se ha leído como una célula muerta, pero puede que uno de cada dos solo sirva para separar las células.</translation>
    </message>
    <message>
        <source>No pattern was found: these numbers have decimal points. Write whole numbers.</source>
        <translation>No se encontró ningún patrón: estos números tienen decimales. Escriba números enteros.</translation>
    </message>
    <message>
        <source>No pattern was found. Brackets must hold one complete list, with nothing in it but cells or pairs of whole numbers.</source>
        <translation>No se encontró ningún patrón. Los corchetes deben contener una sola lista completa, solo con células o pares de números enteros.</translation>
    </message>
    <message>
        <source>The zip file is damaged, or ends early.</source>
        <translation>El archivo zip está dañado o termina antes de tiempo.</translation>
    </message>
    <message>
        <source>The zip file has more than the limit of %1 entries.</source>
        <translation>El archivo zip supera el límite de %1 entradas.</translation>
    </message>
    <message>
        <source>The zip file has an entry that leads out of it: “%1”.</source>
        <translation>El archivo zip tiene una entrada que lleva fuera de él: «%1».</translation>
    </message>
    <message>
        <source>The zip file has a password, or is packed in a way that Vivarium cannot read.</source>
        <translation>El archivo zip tiene contraseña o está comprimido de un modo que Vivarium no puede leer.</translation>
    </message>
    <message>
        <source>Zip file</source>
        <translation>Archivo zip</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>This is a 3D pattern, which Vivarium cannot run.</source>
        <translation>Es un patrón 3D, que Vivarium no puede ejecutar.</translation>
    </message>
    <message>
        <source>A zip file inside a zip file is not opened.</source>
        <translation>No se abre un archivo zip dentro de otro.</translation>
    </message>
    <message>
        <source>The zip file holds no pattern.</source>
        <translation>El archivo zip no contiene ningún patrón.</translation>
    </message>
    <message>
        <source>Name one of the patterns in the zip file after it, as in FILE.zip/NAME: %1</source>
        <translation>Indique tras el archivo zip uno de sus patrones, como en ARCHIVO.zip/NOMBRE: %1</translation>
    </message>
    <message>
        <source>the rest of the zip file</source>
        <translation>el resto del archivo zip</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 million pixels.</source>
        <translation>La imagen supera el límite de %1 millones de píxeles.</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>la imagen</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1.</source>
        <translation>No se puede leer la imagen: %1.</translation>
    </message>
    <message>
        <source>The picture has just one colour, so it shows no cells.</source>
        <translation>La imagen tiene un solo color, así que no muestra células.</translation>
    </message>
    <message>
        <source>The picture was read at %1 pixels a cell.</source>
        <translation>La imagen se leyó a %1 píxeles por célula.</translation>
    </message>
    <message>
        <source>The picture shows no grid of cells, so it was dithered at %1 cells across.</source>
        <translation>La imagen no muestra una cuadrícula de células, así que se tramó a %1 células de lado.</translation>
    </message>
    <message>
        <source>the labels and bookmarks</source>
        <translation>las etiquetas y los marcadores</translation>
    </message>
    <message>
        <source>The picture was read at one pixel a cell.</source>
        <translation>La imagen se leyó a un píxel por célula.</translation>
    </message>
    <message>
        <source>This is a continuous automaton, such as Lenia. The window opens those as they are, and &quot;vivarium-cli run&quot; and &quot;render&quot; as .json files.</source>
        <translation>Es un autómata continuo, como Lenia. La ventana los abre sin comprimir, y «vivarium-cli run» y «render», como archivos .json.</translation>
    </message>
</context>
<context>
    <name>FullScreen</name>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>Leave Full Screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>Caption in Full Screen</source>
        <translation>Rótulo en pantalla completa</translation>
    </message>
    <message>
        <source>%1 leaves full screen. %2 shows a caption.</source>
        <translation>%1 sale de la pantalla completa. %2 muestra un rótulo.</translation>
    </message>
    <message>
        <source>%1  ·  Generation %2  ·  Population %3</source>
        <translation>%1  ·  Generación %2  ·  Población %3</translation>
    </message>
    <message>
        <source>%1  ·  Generation %2</source>
        <translation>%1  ·  Generación %2</translation>
    </message>
</context>
<context>
    <name>GlWatch</name>
    <message>
        <source>OpenGL 3.3 is not available, so cells are drawn and stepped on the processor.</source>
        <translation>OpenGL 3.3 no está disponible, así que las células se dibujan y calculan en el procesador.</translation>
    </message>
    <message>
        <source>The graphics device stopped working. No cell was lost, and the processor has taken over.</source>
        <translation>El dispositivo gráfico ha dejado de funcionar. No se ha perdido ninguna célula, y el procesador ha tomado el relevo.</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Every cell is off screen. %1 brings them back, and %2 follows them.</source>
        <translation>Todas las células están fuera de la pantalla. %1 las trae de vuelta, y %2 las sigue.</translation>
    </message>
    <message>
        <source>Click to draw cells, or drag a pattern from the library.
%1 starts and stops them.</source>
        <translation>Haga clic para dibujar células, o arrastre un patrón de la biblioteca.
%1 las pone en marcha y las detiene.</translation>
    </message>
</context>
<context>
    <name>HashLife</name>
    <message>
        <source>The pattern reaches too far along the grid.</source>
        <translation>El patrón se extiende demasiado por la cuadrícula.</translation>
    </message>
    <message>
        <source>Too many cells touch the edges of the grid for HashLife.</source>
        <translation>Demasiadas células tocan los bordes de la cuadrícula para HashLife.</translation>
    </message>
    <message>
        <source>The pattern does not fit in the %1 MB that HashLife may use.</source>
        <translation>El patrón no cabe en los %1 MB que puede usar HashLife.</translation>
    </message>
    <message>
        <source>The pattern has grown to more than 2^%1 cells across.</source>
        <translation>El patrón ha crecido hasta medir más de 2^%1 células de lado.</translation>
    </message>
    <message>
        <source>HashLife cannot run %1, a Larger than Life or triangular rule.</source>
        <translation>HashLife no puede ejecutar %1, una regla Larger than Life o triangular.</translation>
    </message>
</context>
<context>
    <name>HistoryDock</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>HistoryRuleCommands</name>
    <message>
        <source>&amp;History Rule</source>
        <translation>Regla History</translation>
    </message>
    <message>
        <source>Convert to &amp;History</source>
        <translation>Convertir a &amp;History</translation>
    </message>
    <message>
        <source>Convert to &amp;Super</source>
        <translation>Convertir a &amp;Super</translation>
    </message>
    <message>
        <source>Convert to &amp;Plain Rule</source>
        <translation>Convertir a &amp;regla simple</translation>
    </message>
    <message>
        <source>&amp;Clear Trails</source>
        <translation>&amp;Borrar estelas</translation>
    </message>
    <message>
        <source>&amp;Mark Selected Live Cells</source>
        <translation>&amp;Marcar las células vivas seleccionadas</translation>
    </message>
    <message>
        <source>Mark &amp;Whole Selection</source>
        <translation>Marcar &amp;toda la selección</translation>
    </message>
    <message>
        <source>&amp;Unmark Selection</source>
        <translation>&amp;Desmarcar la selección</translation>
    </message>
</context>
<context>
    <name>KeyboardHelp</name>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>&amp;Buscar órdenes…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Atajos de &amp;teclado…</translation>
    </message>
    <message>
        <source>Next Pan&amp;el</source>
        <translation>Panel sig&amp;uiente</translation>
    </message>
</context>
<context>
    <name>LabelTool</name>
    <message>
        <source>Text of the label</source>
        <translation>Texto de la etiqueta</translation>
    </message>
    <message>
        <source>Click: label  ·  Drag: arrow  ·  Shift+drag: box  ·  On one of them, drag: move, Delete: remove</source>
        <translation>Clic: etiqueta  ·  Arrastrar: flecha  ·  Mayús+arrastrar: recuadro  ·  Sobre uno, arrastrar: mover, Supr: quitar</translation>
    </message>
    <message>
        <source>Add Arrow</source>
        <translation>Añadir flecha</translation>
    </message>
    <message>
        <source>Add Box</source>
        <translation>Añadir recuadro</translation>
    </message>
    <message>
        <source>Move Label</source>
        <translation>Mover etiqueta</translation>
    </message>
    <message>
        <source>Remove Label</source>
        <translation>Quitar etiqueta</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>Cambiar etiqueta</translation>
    </message>
    <message>
        <source>Add Label</source>
        <translation>Añadir etiqueta</translation>
    </message>
</context>
<context>
    <name>LearningDock</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Click an input to switch it.</source>
        <translation>Haga clic en una entrada para conmutarla.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>learn tutorial course</source>
        <translation>aprender tutorial curso</translation>
    </message>
    <message>
        <source>Open a Lesson File…</source>
        <translation>Abrir un archivo de lección…</translation>
    </message>
    <message>
        <source>Open a Lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>Lecciones (*.json)</translation>
    </message>
    <message>
        <source>Could not read the lesson “%1”. %2</source>
        <translation>No se pudo leer la lección «%1». %2</translation>
    </message>
    <message>
        <source>Reading the lesson</source>
        <translation>Leyendo la lección</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>No existe el campo «%1».</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; has the wrong kind of value.</source>
        <translation>El campo «%1» tiene un tipo de valor incorrecto.</translation>
    </message>
    <message>
        <source>There is no kind of pattern &quot;%1&quot;.</source>
        <translation>No existe el tipo de patrón «%1».</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>No tiene texto.</translation>
    </message>
    <message>
        <source>Line %1 is not JSON: %2.</source>
        <translation>La línea %1 no es JSON: %2.</translation>
    </message>
    <message>
        <source>This lesson needs a later release of Vivarium.</source>
        <translation>Esta lección necesita una versión posterior de Vivarium.</translation>
    </message>
    <message>
        <source>A lesson needs a title, and from 1 to %1 steps.</source>
        <translation>Una lección necesita un título y de 1 a %1 pasos.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Spaceships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Cañones</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Osciladores</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Vidas estáticas</translation>
    </message>
    <message>
        <source>Methuselahs</source>
        <translation>Matusalenes</translation>
    </message>
    <message>
        <source>Puffers and growth</source>
        <translation>Locomotoras y crecimiento</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Circuitos</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Otras reglas</translation>
    </message>
    <message>
        <source>There is no built-in pattern &quot;%1&quot;.</source>
        <translation>No existe el patrón incorporado «%1».</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Vida estática</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oscilador</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Cañón</translation>
    </message>
    <message>
        <source>Puffer</source>
        <translation>Locomotora</translation>
    </message>
    <message>
        <source>Methuselah</source>
        <translation>Matusalén</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>%1, period %2, %3</source>
        <translation>%1, periodo %2, %3</translation>
    </message>
    <message>
        <source>%1, period %2</source>
        <translation>%1, periodo %2</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message>
        <source>p%1</source>
        <comment>a period</comment>
        <translation>p%1</translation>
    </message>
    <message>
        <source>%1 is its period: it repeats every %2 generations.</source>
        <translation>%1 es su periodo: se repite cada %2 generaciones.</translation>
    </message>
    <message>
        <source>%1 is its speed, where c is one cell a generation.</source>
        <translation>%1 es su velocidad, donde c es una célula por generación.</translation>
    </message>
</context>
<context>
    <name>LibraryDock</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Search the &amp;Library</source>
        <translation>Buscar en la &amp;biblioteca</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Cosine Palette</source>
        <translation>Paleta de cosenos</translation>
    </message>
    <message>
        <source>Colour-Blind Safe</source>
        <translation>Apto para daltónicos</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ascua</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <translation>Laguna</translation>
    </message>
    <message>
        <source>Orchid</source>
        <translation>Orquídea</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Brasas</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Plano azul</translation>
    </message>
    <message>
        <source>Ink on Paper</source>
        <translation>Tinta sobre papel</translation>
    </message>
    <message>
        <source>Your Own Colours</source>
        <translation>Colores propios</translation>
    </message>
</context>
<context>
    <name>LookControls</name>
    <message>
        <source>T&amp;rails</source>
        <translation>&amp;Estelas</translation>
    </message>
    <message>
        <source>&amp;Grid Lines</source>
        <translation>&amp;Líneas de cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>&amp;State Icons</source>
        <translation>Iconos de estado</translation>
    </message>
    <message>
        <source>Colour Legend</source>
        <translation>Leyenda de colores</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An editor for Conway&apos;s Game of Life and its relatives.</source>
        <translation>Un editor para el juego de la vida de Conway y sus parientes.</translation>
    </message>
    <message>
        <source>Pattern files to open, each in a tab.</source>
        <translation>Archivos de patrones que abrir, cada uno en una pestaña.</translation>
    </message>
    <message>
        <source>[FILE...]</source>
        <translation>[ARCHIVO...]</translation>
    </message>
    <message>
        <source>Open the files in a new window, even if one is running.</source>
        <translation>Abre los archivos en una ventana nueva, aunque ya haya una.</translation>
    </message>
</context>
<context>
    <name>MarkDisplay</name>
    <message>
        <source>Show Labels</source>
        <translation>Mostrar etiquetas</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>NumberBox</name>
    <message>
        <source>This takes a whole number from %L1 to %L2.</source>
        <translation>Aquí va un número entero de %L1 a %L2.</translation>
    </message>
    <message>
        <source>This takes a number from %L1 to %L2, with up to %3 decimals.</source>
        <translation>Aquí va un número de %L1 a %L2, con hasta %3 decimales.</translation>
    </message>
</context>
<context>
    <name>ObjectNamer</name>
    <message>
        <source>&amp;Name Objects under the Pointer</source>
        <translation>&amp;Nombrar los objetos bajo el puntero</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>AND gate</source>
        <translation>Puerta AND</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Bumper</translation>
    </message>
    <message>
        <source>Turns a glider through a right angle, with help from an oscillator&apos;s spark.</source>
        <translation>Desvía un planeador en ángulo recto con ayuda de la chispa de un oscilador.</translation>
    </message>
    <message>
        <source>Fx77</source>
        <translation>Fx77</translation>
    </message>
    <message>
        <source>A conduit that moves a Herschel forward and mirrors it in 77 generations.</source>
        <translation>Un conducto que hace avanzar un Herschel y lo refleja en 77 generaciones.</translation>
    </message>
    <message>
        <source>Inline inverter</source>
        <translation>Inline inverter</translation>
    </message>
    <message>
        <source>A Gosper gun that holds its fire whenever a glider comes in.</source>
        <translation>Un cañón de Gosper que deja de disparar cada vez que entra un planeador.</translation>
    </message>
    <message>
        <source>NOT gate</source>
        <translation>Puerta NOT</translation>
    </message>
    <message>
        <source>Primer</source>
        <translation>Primer</translation>
    </message>
    <message>
        <source>Sends out a lightweight spaceship for each prime number.</source>
        <translation>Emite una nave ligera por cada número primo.</translation>
    </message>
    <message>
        <source>R64</source>
        <translation>R64</translation>
    </message>
    <message>
        <source>A conduit that turns a Herschel to the right in 64 generations.</source>
        <translation>Un conducto que gira un Herschel a la derecha en 64 generaciones.</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <translation>Rectifier</translation>
    </message>
    <message>
        <source>Still lifes that send a glider back the way it came.</source>
        <translation>Vidas estáticas que devuelven un planeador por donde vino.</translation>
    </message>
    <message>
        <source>Silver&apos;s reflector</source>
        <translation>Silver&apos;s reflector</translation>
    </message>
    <message>
        <source>An early reflector of still lifes, which works by way of a Herschel.</source>
        <translation>Uno de los primeros reflectores de vidas estáticas, que funciona mediante un Herschel.</translation>
    </message>
    <message>
        <source>Snark</source>
        <translation>Snark</translation>
    </message>
    <message>
        <source>A small, quick reflector of still lifes that turns a glider through a right angle.</source>
        <translation>Un reflector de vidas estáticas, pequeño y rápido, que desvía un planeador en ángulo recto.</translation>
    </message>
    <message>
        <source>Syringe</source>
        <translation>Syringe</translation>
    </message>
    <message>
        <source>Still lifes that turn a glider into a Herschel.</source>
        <translation>Vidas estáticas que convierten un planeador en un Herschel.</translation>
    </message>
    <message>
        <source>10-cell infinite growth</source>
        <translation>10-cell infinite growth</translation>
    </message>
    <message>
        <source>Ten cells, the fewest that can grow for ever, become a switch engine.</source>
        <translation>Diez células, el mínimo para crecer sin fin, se convierten en un switch engine.</translation>
    </message>
    <message>
        <source>5x5 infinite growth</source>
        <translation>5x5 infinite growth</translation>
    </message>
    <message>
        <source>Fits a square of side 5, and becomes a switch engine that grows for ever.</source>
        <translation>Cabe en un cuadrado de lado 5 y se convierte en un switch engine que crece sin fin.</translation>
    </message>
    <message>
        <source>Backrake 1</source>
        <translation>Backrake 1</translation>
    </message>
    <message>
        <source>Flies along and sends gliders backwards, with a period of only 8.</source>
        <translation>Vuela y lanza planeadores hacia atrás, con un periodo de solo 8.</translation>
    </message>
    <message>
        <source>Backrake 2</source>
        <translation>Backrake 2</translation>
    </message>
    <message>
        <source>A small convoy that sends gliders backwards as it flies.</source>
        <translation>Un pequeño convoy que lanza planeadores hacia atrás mientras vuela.</translation>
    </message>
    <message>
        <source>Blinker puffer 1</source>
        <translation>Blinker puffer 1</translation>
    </message>
    <message>
        <source>Lays a neat row of blinkers behind it.</source>
        <translation>Deja tras de sí una fila ordenada de intermitentes.</translation>
    </message>
    <message>
        <source>Block-laying switch engine</source>
        <translation>Block-laying switch engine</translation>
    </message>
    <message>
        <source>Creeps diagonally and leaves only blocks. Soups make it now and then.</source>
        <translation>Avanza despacio en diagonal y solo deja bloques. Las sopas lo producen de vez en cuando.</translation>
    </message>
    <message>
        <source>Breeder 1</source>
        <translation>Breeder 1</translation>
    </message>
    <message>
        <source>Puffers that build glider guns: the first pattern known to grow quadratically.</source>
        <translation>Locomotoras que construyen cañones de planeadores: el primer patrón conocido de crecimiento cuadrático.</translation>
    </message>
    <message>
        <source>Glider-producing switch engine</source>
        <translation>Glider-producing switch engine</translation>
    </message>
    <message>
        <source>Creeps diagonally, leaves debris and fires gliders ahead of itself.</source>
        <translation>Avanza despacio en diagonal, deja restos y dispara planeadores hacia delante.</translation>
    </message>
    <message>
        <source>Halfmax</source>
        <translation>Halfmax</translation>
    </message>
    <message>
        <source>A spacefiller that covers half of the plane with stripes.</source>
        <translation>Un rellenador que cubre de franjas la mitad del plano.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>A spacefiller: it spreads in four directions and fills the plane with stripes.</source>
        <translation>Un rellenador: se extiende en cuatro direcciones y llena el plano de franjas.</translation>
    </message>
    <message>
        <source>Noah&apos;s ark</source>
        <translation>Noah&apos;s ark</translation>
    </message>
    <message>
        <source>Two switch engines that keep each other going and leave a varied trail.</source>
        <translation>Dos switch engines que se mantienen en marcha y dejan una estela variada.</translation>
    </message>
    <message>
        <source>Puffer 1</source>
        <translation>Puffer 1</translation>
    </message>
    <message>
        <source>The first puffer to be found. It flies on for ever and leaves a trail.</source>
        <translation>La primera locomotora descubierta. Vuela para siempre y deja una estela.</translation>
    </message>
    <message>
        <source>Puffer 2</source>
        <translation>Puffer 2</translation>
    </message>
    <message>
        <source>Two lightweight spaceships escort a B-heptomino that leaves a wide trail of smoke.</source>
        <translation>Dos naves ligeras escoltan un heptominó B que deja una ancha estela de humo.</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Pufferfish</translation>
    </message>
    <message>
        <source>A small symmetric puffer that needs no escort.</source>
        <translation>Una pequeña locomotora simétrica que no necesita escolta.</translation>
    </message>
    <message>
        <source>Sawtooth 1</source>
        <translation>Sawtooth 1</translation>
    </message>
    <message>
        <source>Its population climbs ever higher, yet keeps falling back to the same low.</source>
        <translation>Su población sube cada vez más, pero siempre vuelve al mismo mínimo.</translation>
    </message>
    <message>
        <source>Slow puffer 1</source>
        <translation>Slow puffer 1</translation>
    </message>
    <message>
        <source>A convoy of spaceships that leaves its trail at long intervals.</source>
        <translation>Un convoy de naves que deja su estela a largos intervalos.</translation>
    </message>
    <message>
        <source>Space rake</source>
        <translation>Space rake</translation>
    </message>
    <message>
        <source>Flies along and sends out a glider every 20 generations.</source>
        <translation>Vuela y emite un planeador cada 20 generaciones.</translation>
    </message>
    <message>
        <source>AK-94</source>
        <translation>AK-94</translation>
    </message>
    <message>
        <source>Eaters and other still lifes tame a reaction that repeats every 94 generations.</source>
        <translation>Devoradores y otras vidas estáticas doman una reacción que se repite cada 94 generaciones.</translation>
    </message>
    <message>
        <source>B-52 bomber</source>
        <translation>B-52 bomber</translation>
    </message>
    <message>
        <source>A B-heptomino shuttles to and fro and drops gliders as it goes.</source>
        <translation>Un heptominó B va y viene, y suelta planeadores a su paso.</translation>
    </message>
    <message>
        <source>Bi-gun</source>
        <translation>Bi-gun</translation>
    </message>
    <message>
        <source>Two sets of twin bees collide and fire gliders in opposite directions.</source>
        <translation>Dos pares de abejas gemelas chocan y disparan planeadores en sentidos opuestos.</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <translation>Gosper glider gun</translation>
    </message>
    <message>
        <source>The first pattern known to grow for ever. Two queen bees make a glider every 30 generations.</source>
        <translation>El primer patrón conocido que crece sin fin. Dos abejas reina crean un planeador cada 30 generaciones.</translation>
    </message>
    <message>
        <source>New gun 1</source>
        <translation>New gun 1</translation>
    </message>
    <message>
        <source>The second gun to be found: two twin bees shuttles at right angles.</source>
        <translation>El segundo cañón descubierto: dos lanzaderas de abejas gemelas en ángulo recto.</translation>
    </message>
    <message>
        <source>Period-20 glider gun</source>
        <translation>Period-20 glider gun</translation>
    </message>
    <message>
        <source>Fires a dense stream: one glider every 20 generations.</source>
        <translation>Dispara un chorro denso: un planeador cada 20 generaciones.</translation>
    </message>
    <message>
        <source>Period-36 glider gun</source>
        <translation>Period-36 glider gun</translation>
    </message>
    <message>
        <source>Eaters and oscillators coax a glider out of a reaction every 36 generations.</source>
        <translation>Devoradores y osciladores sacan un planeador de una reacción cada 36 generaciones.</translation>
    </message>
    <message>
        <source>Period-44 glider gun</source>
        <translation>Period-44 glider gun</translation>
    </message>
    <message>
        <source>Draws its gliders from an oscillator that hassles pi-heptominoes.</source>
        <translation>Saca sus planeadores de un oscilador que zarandea heptominós pi.</translation>
    </message>
    <message>
        <source>Period-45 glider gun</source>
        <translation>Period-45 glider gun</translation>
    </message>
    <message>
        <source>Fires a glider stream of odd period, which few small guns do.</source>
        <translation>Dispara un chorro de planeadores de periodo impar, algo raro en cañones pequeños.</translation>
    </message>
    <message>
        <source>Period-60 glider gun</source>
        <translation>Period-60 glider gun</translation>
    </message>
    <message>
        <source>Queen bee guns combine to fire one glider every 60 generations.</source>
        <translation>Varios cañones de abejas reina se combinan para disparar un planeador cada 60 generaciones.</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <translation>Simkin glider gun</translation>
    </message>
    <message>
        <source>Herschels circle among a few blocks and give off a glider every 120 generations.</source>
        <translation>Unos Herschel circulan entre unos pocos bloques y sueltan un planeador cada 120 generaciones.</translation>
    </message>
    <message>
        <source>Vacuum (gun)</source>
        <translation>Vacuum (gun)</translation>
    </message>
    <message>
        <source>A double-barrelled gun of twin bees shuttles: two gliders every 46 generations.</source>
        <translation>Un cañón doble de lanzaderas de abejas gemelas: dos planeadores cada 46 generaciones.</translation>
    </message>
    <message>
        <source>40514m</source>
        <translation>40514m</translation>
    </message>
    <message>
        <source>Eighteen scattered cells that last for 40,514 generations.</source>
        <translation>Dieciocho células dispersas que duran 40.514 generaciones.</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Acorn</translation>
    </message>
    <message>
        <source>Seven cells that take 5,206 generations to settle.</source>
        <translation>Siete células que tardan 5206 generaciones en estabilizarse.</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>B-heptomino</translation>
    </message>
    <message>
        <source>A surging cluster that drives many puffers and shuttles. Alone it settles in 148 generations.</source>
        <translation>Un grupo impetuoso que mueve muchas locomotoras y lanzaderas. Solo, se estabiliza en 148 generaciones.</translation>
    </message>
    <message>
        <source>Bunnies</source>
        <translation>Bunnies</translation>
    </message>
    <message>
        <source>Nine cells that last one generation longer than rabbits.</source>
        <translation>Nueve células que duran una generación más que Rabbits.</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Century</translation>
    </message>
    <message>
        <source>Six cells that last for 103 generations, and leave three blocks and a blinker.</source>
        <translation>Seis células que duran 103 generaciones y dejan tres bloques y un intermitente.</translation>
    </message>
    <message>
        <source>Die hard</source>
        <translation>Die hard</translation>
    </message>
    <message>
        <source>Seven cells that vanish without trace after 130 generations.</source>
        <translation>Siete células que desaparecen sin dejar rastro tras 130 generaciones.</translation>
    </message>
    <message>
        <source>Edna</source>
        <translation>Edna</translation>
    </message>
    <message>
        <source>A soup in a square of side 20 that lasts for 31,192 generations.</source>
        <translation>Una sopa en un cuadrado de lado 20 que dura 31.192 generaciones.</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>The seven cells that carry signals through most conduits. Alone they give off two gliders.</source>
        <translation>Las siete células que llevan las señales por casi todos los conductos. Solas, sueltan dos planeadores.</translation>
    </message>
    <message>
        <source>Iwona</source>
        <translation>Iwona</translation>
    </message>
    <message>
        <source>Nineteen cells that last for 28,786 generations.</source>
        <translation>Diecinueve células que duran 28.786 generaciones.</translation>
    </message>
    <message>
        <source>Justyna</source>
        <translation>Justyna</translation>
    </message>
    <message>
        <source>Twenty cells that last for 26,458 generations.</source>
        <translation>Veinte células que duran 26.458 generaciones.</translation>
    </message>
    <message>
        <source>Lidka</source>
        <translation>Lidka</translation>
    </message>
    <message>
        <source>Thirteen cells that last for over 29,000 generations.</source>
        <translation>Trece células que duran más de 29.000 generaciones.</translation>
    </message>
    <message>
        <source>Multum in parvo</source>
        <translation>Multum in parvo</translation>
    </message>
    <message>
        <source>Much from little: seven cells that last for 3,933 generations.</source>
        <translation>Mucho con poco: siete células que duran 3933 generaciones.</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <translation>Pi-heptomino</translation>
    </message>
    <message>
        <source>A symmetric burst that is common in soups. It settles in 173 generations.</source>
        <translation>Un estallido simétrico, frecuente en las sopas. Se estabiliza en 173 generaciones.</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>R-pentomino</translation>
    </message>
    <message>
        <source>Five cells that churn for 1,103 generations and send out six gliders.</source>
        <translation>Cinco células que bullen durante 1103 generaciones y emiten seis planeadores.</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>Rabbits</translation>
    </message>
    <message>
        <source>Nine cells that multiply for 17,331 generations.</source>
        <translation>Nueve células que se multiplican durante 17.331 generaciones.</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>Thunderbird</translation>
    </message>
    <message>
        <source>Two rows of three cells that last for 243 generations.</source>
        <translation>Dos filas de tres células que duran 243 generaciones.</translation>
    </message>
    <message>
        <source>101</source>
        <translation>101</translation>
    </message>
    <message>
        <source>Looks like the digits of its name in some of its five phases.</source>
        <translation>En algunas de sus cinco fases se parece a las cifras de su nombre.</translation>
    </message>
    <message>
        <source>204P41</source>
        <translation>204P41</translation>
    </message>
    <message>
        <source>Filled the last gap, in 2023: Life has oscillators of every period.</source>
        <translation>Llenó el último hueco en 2023: Life tiene osciladores de todos los periodos.</translation>
    </message>
    <message>
        <source>Achim&apos;s p144</source>
        <translation>Achim&apos;s p144</translation>
    </message>
    <message>
        <source>Four blocks pen in a reaction that takes 144 generations to come round.</source>
        <translation>Cuatro bloques encierran una reacción que tarda 144 generaciones en repetirse.</translation>
    </message>
    <message>
        <source>Achim&apos;s p16</source>
        <translation>Achim&apos;s p16</translation>
    </message>
    <message>
        <source>Four small clusters in a pinwheel that repeat every 16 generations.</source>
        <translation>Cuatro grupitos en molinete que se repiten cada 16 generaciones.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Beacon</translation>
    </message>
    <message>
        <source>Two blocks whose touching corners blink on and off.</source>
        <translation>Dos bloques cuyas esquinas en contacto parpadean.</translation>
    </message>
    <message>
        <source>Bipole</source>
        <translation>Bipole</translation>
    </message>
    <message>
        <source>A short barber pole, whose stripes seem to slide along its diagonal.</source>
        <translation>Un poste de barbero corto, cuyas franjas parecen deslizarse por su diagonal.</translation>
    </message>
    <message>
        <source>Blinker</source>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>Three cells that flip between a row and a column: the smallest oscillator.</source>
        <translation>Tres células que alternan entre fila y columna: el oscilador más pequeño.</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Blocker</translation>
    </message>
    <message>
        <source>A reaction beside a block that throws off sparks every eight generations.</source>
        <translation>Una reacción junto a un bloque que suelta chispas cada ocho generaciones.</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <translation>Buckaroo</translation>
    </message>
    <message>
        <source>A queen bee shuttle with an eater at one end, whose spark can turn a glider.</source>
        <translation>Una lanzadera de abeja reina con un devorador en un extremo, cuya chispa puede desviar un planeador.</translation>
    </message>
    <message>
        <source>Burloaferimeter</source>
        <translation>Burloaferimeter</translation>
    </message>
    <message>
        <source>A few cells churn inside a still casing: the first oscillator of period 7 to be found.</source>
        <translation>Unas pocas células bullen en una carcasa estática: el primer oscilador de periodo 7 descubierto.</translation>
    </message>
    <message>
        <source>Caterer</source>
        <translation>Caterer</translation>
    </message>
    <message>
        <source>The smallest oscillator of period 3, with twelve cells.</source>
        <translation>El menor oscilador de periodo 3, con doce células.</translation>
    </message>
    <message>
        <source>Centinal</source>
        <translation>Centinal</translation>
    </message>
    <message>
        <source>Twin bees shuttle between eaters and blocks once in 100 generations.</source>
        <translation>Unas abejas gemelas van y vienen entre devoradores y bloques cada 100 generaciones.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Clock</translation>
    </message>
    <message>
        <source>Six cells that seem to tick to and fro around their centre.</source>
        <translation>Seis células que parecen hacer tictac en torno a su centro.</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>The first oscillator of period 19 to be found, in 2023.</source>
        <translation>El primer oscilador de periodo 19, descubierto en 2023.</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cross</translation>
    </message>
    <message>
        <source>The outline of a plus sign, which pulses every three generations.</source>
        <translation>El contorno de un signo más, que late cada tres generaciones.</translation>
    </message>
    <message>
        <source>Dinner table</source>
        <translation>Dinner table</translation>
    </message>
    <message>
        <source>Four eaters pass a small reaction around between them.</source>
        <translation>Cuatro devoradores se van pasando una pequeña reacción.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Figure eight</translation>
    </message>
    <message>
        <source>Two squares of nine cells, corner to corner, in one of its eight phases.</source>
        <translation>En una de sus ocho fases, dos cuadrados de nueve células, esquina con esquina.</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <translation>Fumarole</translation>
    </message>
    <message>
        <source>A vent that throws up a two-cell spark every five generations.</source>
        <translation>Una chimenea que lanza una chispa de dos células cada cinco generaciones.</translation>
    </message>
    <message>
        <source>Gabriel&apos;s p138</source>
        <translation>Gabriel&apos;s p138</translation>
    </message>
    <message>
        <source>Four clusters in a pinwheel that take 138 generations to come round.</source>
        <translation>Cuatro grupos en molinete que tardan 138 generaciones en repetirse.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <translation>Gourmet</translation>
    </message>
    <message>
        <source>A pi-heptomino is turned round and round inside a ring of still lifes.</source>
        <translation>Un heptominó pi da vueltas y vueltas en un anillo de vidas estáticas.</translation>
    </message>
    <message>
        <source>Jam</source>
        <translation>Jam</translation>
    </message>
    <message>
        <source>A loaf with a spark that comes round every three generations.</source>
        <translation>Una hogaza con una chispa que vuelve cada tres generaciones.</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <translation>Kok&apos;s galaxy</translation>
    </message>
    <message>
        <source>Four arms that whirl out and draw back in.</source>
        <translation>Cuatro brazos que se despliegan girando y se recogen.</translation>
    </message>
    <message>
        <source>Mazing</source>
        <translation>Mazing</translation>
    </message>
    <message>
        <source>Twelve cells that repeat every four generations, symmetric about a diagonal.</source>
        <translation>Doce células, simétricas respecto a una diagonal, que se repiten cada cuatro generaciones.</translation>
    </message>
    <message>
        <source>Mold</source>
        <translation>Mold</translation>
    </message>
    <message>
        <source>A loaf with a flickering growth on one side.</source>
        <translation>Una hogaza con un brote parpadeante en un lado.</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <translation>Octagon 2</translation>
    </message>
    <message>
        <source>A pulsing ring, and the first oscillator of period 5 to be found.</source>
        <translation>Un anillo que late, y el primer oscilador de periodo 5 descubierto.</translation>
    </message>
    <message>
        <source>P29 pre-pulsar shuttle</source>
        <translation>P29 pre-pulsar shuttle</translation>
    </message>
    <message>
        <source>A pre-pulsar is pushed to and fro before it can become a pulsar.</source>
        <translation>Un prepúlsar es empujado de un lado a otro antes de llegar a ser púlsar.</translation>
    </message>
    <message>
        <source>P60 glider shuttle</source>
        <translation>P60 glider shuttle</translation>
    </message>
    <message>
        <source>Two pentadecathlons bat a glider to and fro.</source>
        <translation>Dos pentadecatlones se lanzan un planeador el uno al otro.</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <translation>Pentadecathlon</translation>
    </message>
    <message>
        <source>What a row of ten cells becomes. Its sparks can reflect gliders.</source>
        <translation>En lo que se convierte una fila de diez células. Sus chispas pueden reflejar planeadores.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Pinwheel</translation>
    </message>
    <message>
        <source>Three cells turn inside a frame that four blocks hold steady.</source>
        <translation>Tres células giran en un marco que sujetan cuatro bloques.</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Large and symmetric, yet the commonest oscillator of period 3.</source>
        <translation>Grande y simétrico, y aun así el oscilador de periodo 3 más común.</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <translation>Queen bee shuttle</translation>
    </message>
    <message>
        <source>A bee flies to and fro while two blocks clear the beehives that it lays.</source>
        <translation>Una abeja va y viene mientras dos bloques retiran las colmenas que deja.</translation>
    </message>
    <message>
        <source>Rich&apos;s p16</source>
        <translation>Rich&apos;s p16</translation>
    </message>
    <message>
        <source>A small symmetric oscillator that turned up in a search of random soups.</source>
        <translation>Un pequeño oscilador simétrico que apareció en una búsqueda en sopas aleatorias.</translation>
    </message>
    <message>
        <source>Snacker</source>
        <translation>Snacker</translation>
    </message>
    <message>
        <source>A pentadecathlon that four eaters force down to period 9.</source>
        <translation>Un pentadecatlón que cuatro devoradores reducen a periodo 9.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Star</translation>
    </message>
    <message>
        <source>A four-pointed outline that twinkles every three generations.</source>
        <translation>Un contorno de cuatro puntas que centellea cada tres generaciones.</translation>
    </message>
    <message>
        <source>Tanner&apos;s p46</source>
        <translation>Tanner&apos;s p46</translation>
    </message>
    <message>
        <source>A compact source of sparks with the period of the twin bees.</source>
        <translation>Una fuente compacta de chispas con el periodo de las abejas gemelas.</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Toad</translation>
    </message>
    <message>
        <source>Two offset rows of three cells that puff out and in.</source>
        <translation>Dos filas desplazadas de tres células que se hinchan y se deshinchan.</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Traffic light</translation>
    </message>
    <message>
        <source>Four blinkers in a cross, which is what the T-tetromino becomes.</source>
        <translation>Cuatro intermitentes en cruz, que es en lo que se convierte el tetrominó T.</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>Tumbler</translation>
    </message>
    <message>
        <source>Two mirrored halves that turn upside down every seven generations.</source>
        <translation>Dos mitades simétricas que se dan la vuelta cada siete generaciones.</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <translation>Twin bees shuttle</translation>
    </message>
    <message>
        <source>Two B-heptominoes fly to and fro between blocks.</source>
        <translation>Dos heptominós B van y vienen entre bloques.</translation>
    </message>
    <message>
        <source>Unix</source>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Two blocks that keep eating a long barge.</source>
        <translation>Dos bloques que devoran una y otra vez una barcaza larga.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>Worker bee</translation>
    </message>
    <message>
        <source>A row of six cells that four eaters keep in check.</source>
        <translation>Una fila de seis células que cuatro devoradores mantienen a raya.</translation>
    </message>
    <message>
        <source>Bosco&apos;s rule: bug</source>
        <translation>Bosco&apos;s rule: bug</translation>
    </message>
    <message>
        <source>A ring of cells that crawls like a living thing. Each cell counts neighbours up to five cells away.</source>
        <translation>Un anillo de células que repta como un ser vivo. Cada célula cuenta vecinas hasta a cinco células de distancia.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain: spaceship</source>
        <translation>Brian&apos;s Brain: spaceship</translation>
    </message>
    <message>
        <source>Two live cells and the two dying cells behind them fly at the speed of light.</source>
        <translation>Dos células vivas y las dos moribundas que las siguen vuelan a la velocidad de la luz.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain: storm</source>
        <translation>Brian&apos;s Brain: storm</translation>
    </message>
    <message>
        <source>A small seed throws out ships that collide and breed more.</source>
        <translation>Una pequeña semilla lanza naves que chocan y engendran más.</translation>
    </message>
    <message>
        <source>Day &amp; Night: negatives</source>
        <translation>Day &amp; Night: negatives</translation>
    </message>
    <message>
        <source>The rule treats live and dead cells alike, so each half stays the negative of the other.</source>
        <translation>La regla trata igual a células vivas y muertas, así que cada mitad sigue siendo el negativo de la otra.</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <translation>HighLife replicator</translation>
    </message>
    <message>
        <source>Twelve cells that become two copies of themselves in 12 generations, and go on copying.</source>
        <translation>Doce células que en 12 generaciones se vuelven dos copias de sí mismas, y siguen copiándose.</translation>
    </message>
    <message>
        <source>Rule 110</source>
        <translation>Rule 110</translation>
    </message>
    <message>
        <source>A lattice grows from one cell, and particles drift and collide in it. This rule can compute anything.</source>
        <translation>De una célula crece una trama en la que las partículas vagan y chocan. Esta regla puede calcular cualquier cosa.</translation>
    </message>
    <message>
        <source>Rule 30</source>
        <translation>Rule 30</translation>
    </message>
    <message>
        <source>A triangle grows from one cell, row by row: orderly on the left and chaotic on the right.</source>
        <translation>De una célula crece un triángulo, fila a fila: ordenado a la izquierda y caótico a la derecha.</translation>
    </message>
    <message>
        <source>Rule 90</source>
        <translation>Rule 90</translation>
    </message>
    <message>
        <source>Sierpinski&apos;s triangle grows from one cell, row by row.</source>
        <translation>De una célula crece el triángulo de Sierpinski, fila a fila.</translation>
    </message>
    <message>
        <source>Seeds: bloom</source>
        <translation>Seeds: bloom</translation>
    </message>
    <message>
        <source>In Seeds no cell lives for two generations, yet these few spread for ever.</source>
        <translation>En Seeds ninguna célula vive dos generaciones, pero estas pocas se extienden sin fin.</translation>
    </message>
    <message>
        <source>Star Wars: fortress</source>
        <translation>Star Wars: fortress</translation>
    </message>
    <message>
        <source>A small seed builds walls, and fires ships from them.</source>
        <translation>Una pequeña semilla levanta muros y dispara naves desde ellos.</translation>
    </message>
    <message>
        <source>WireWorld: diodes</source>
        <translation>WireWorld: diodes</translation>
    </message>
    <message>
        <source>Two clocks send electrons at two diodes. The upper one lets them through, and the lower one stops them.</source>
        <translation>Dos relojes envían electrones a dos diodos. El de arriba los deja pasar y el de abajo los detiene.</translation>
    </message>
    <message>
        <source>25P3H1V0.1</source>
        <translation>25P3H1V0.1</translation>
    </message>
    <message>
        <source>A lopsided spaceship of only 25 cells, which moves one cell in three generations.</source>
        <translation>Una nave asimétrica de solo 25 células, que avanza una célula en tres generaciones.</translation>
    </message>
    <message>
        <source>30P5H2V0</source>
        <translation>30P5H2V0</translation>
    </message>
    <message>
        <source>A spaceship of only 30 cells, which moves two cells in five generations.</source>
        <translation>Una nave de solo 30 células, que avanza dos células en cinco generaciones.</translation>
    </message>
    <message>
        <source>56P6H1V0</source>
        <translation>56P6H1V0</translation>
    </message>
    <message>
        <source>A symmetric spaceship of 56 cells, which moves one cell in six generations.</source>
        <translation>Una nave simétrica de 56 células, que avanza una célula en seis generaciones.</translation>
    </message>
    <message>
        <source>Big glider</source>
        <translation>Big glider</translation>
    </message>
    <message>
        <source>The first diagonal spaceship found after the glider itself.</source>
        <translation>La primera nave diagonal descubierta tras el propio planeador.</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Brain</translation>
    </message>
    <message>
        <source>A spaceship with two mirrored lobes, which moves one cell in three generations.</source>
        <translation>Una nave con dos lóbulos simétricos, que avanza una célula en tres generaciones.</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <translation>Canada goose</translation>
    </message>
    <message>
        <source>A glider that tows a long tail behind it.</source>
        <translation>Un planeador que remolca una larga cola.</translation>
    </message>
    <message>
        <source>Coe ship</source>
        <translation>Coe ship</translation>
    </message>
    <message>
        <source>A spaceship with a pulsing tail, from which puffers are built.</source>
        <translation>Una nave de cola palpitante, con la que se construyen locomotoras.</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <translation>Copperhead</translation>
    </message>
    <message>
        <source>A small spaceship that went unnoticed until 2016. It moves one cell in ten generations.</source>
        <translation>Una nave pequeña que pasó inadvertida hasta 2016. Avanza una célula en diez generaciones.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crab</translation>
    </message>
    <message>
        <source>A small spaceship that keeps pace with a glider.</source>
        <translation>Una nave pequeña que va al paso de un planeador.</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dart</translation>
    </message>
    <message>
        <source>A spaceship like an arrowhead, which moves one cell in three generations.</source>
        <translation>Una nave como una punta de flecha, que avanza una célula en tres generaciones.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>The first spaceship found that moves one cell in six generations.</source>
        <translation>La primera nave descubierta que avanza una célula en seis generaciones.</translation>
    </message>
    <message>
        <source>Ecologist</source>
        <translation>Ecologist</translation>
    </message>
    <message>
        <source>A dirty puffer with one more spaceship that clears up after it.</source>
        <translation>Una locomotora sucia con una nave más que limpia tras ella.</translation>
    </message>
    <message>
        <source>Fireship</source>
        <translation>Fireship</translation>
    </message>
    <message>
        <source>A copperhead that tows a tail of sparks.</source>
        <translation>Un Copperhead que remolca una cola de chispas.</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Planeador</translation>
    </message>
    <message>
        <source>The smallest spaceship. It moves one cell diagonally every four generations.</source>
        <translation>El planeador, la nave más pequeña. Avanza una célula en diagonal cada cuatro generaciones.</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>Heavyweight spaceship</translation>
    </message>
    <message>
        <source>The longest of its family that flies unescorted, with a two-cell spark.</source>
        <translation>La más larga de su familia que vuela sin escolta, con una chispa de dos células.</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>Lightweight spaceship</translation>
    </message>
    <message>
        <source>The smallest spaceship that flies straight along a row or a column.</source>
        <translation>La nave más pequeña que vuela recta por una fila o una columna.</translation>
    </message>
    <message>
        <source>Loafer</source>
        <translation>Loafer</translation>
    </message>
    <message>
        <source>A small, slow spaceship that pushes a loaf ahead of it.</source>
        <translation>Una nave pequeña y lenta que empuja una hogaza.</translation>
    </message>
    <message>
        <source>Lobster</source>
        <translation>Lobster</translation>
    </message>
    <message>
        <source>The first spaceship found that moves one cell diagonally in seven generations.</source>
        <translation>La primera nave descubierta que avanza una célula en diagonal en siete generaciones.</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>Middleweight spaceship</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight spaceship, with a spark at its side.</source>
        <translation>Una célula más larga que la nave ligera, con una chispa al costado.</translation>
    </message>
    <message>
        <source>Orion 2</source>
        <translation>Orion 2</translation>
    </message>
    <message>
        <source>A slender diagonal spaceship that keeps pace with a glider.</source>
        <translation>Una esbelta nave diagonal que va al paso de un planeador.</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <translation>Schick engine</translation>
    </message>
    <message>
        <source>Two lightweight spaceships tow a flickering plume.</source>
        <translation>Dos naves ligeras remolcan un penacho parpadeante.</translation>
    </message>
    <message>
        <source>Sidecar</source>
        <translation>Sidecar</translation>
    </message>
    <message>
        <source>A small tagalong that rides beside a heavyweight spaceship.</source>
        <translation>Un pequeño acompañante que viaja junto a una nave pesada.</translation>
    </message>
    <message>
        <source>Sir Robin</source>
        <translation>Sir Robin</translation>
    </message>
    <message>
        <source>The first elementary spaceship found that moves as a chess knight does.</source>
        <translation>La primera nave elemental descubierta que se mueve como el caballo del ajedrez.</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Snail</translation>
    </message>
    <message>
        <source>The first spaceship found that moves one cell in five generations.</source>
        <translation>La primera nave descubierta que avanza una célula en cinco generaciones.</translation>
    </message>
    <message>
        <source>Spaghetti monster</source>
        <translation>Spaghetti monster</translation>
    </message>
    <message>
        <source>The first spaceship found that moves three cells in seven generations.</source>
        <translation>La primera nave descubierta que avanza tres células en siete generaciones.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spider</translation>
    </message>
    <message>
        <source>A wide, flat spaceship that moves one cell in five generations.</source>
        <translation>Una nave ancha y plana que avanza una célula en cinco generaciones.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Turtle</translation>
    </message>
    <message>
        <source>One of the first spaceships found that move one cell in three generations.</source>
        <translation>Una de las primeras naves descubiertas que avanzan una célula en tres generaciones.</translation>
    </message>
    <message>
        <source>Wasp</source>
        <translation>Wasp</translation>
    </message>
    <message>
        <source>A lopsided spaceship with sparks, which moves one cell in three generations.</source>
        <translation>Una nave asimétrica con chispas, que avanza una célula en tres generaciones.</translation>
    </message>
    <message>
        <source>Weekender</source>
        <translation>Weekender</translation>
    </message>
    <message>
        <source>The first spaceship found that moves two cells in seven generations.</source>
        <translation>La primera nave descubierta que avanza dos células en siete generaciones.</translation>
    </message>
    <message>
        <source>x66</source>
        <translation>x66</translation>
    </message>
    <message>
        <source>A symmetric spaceship that keeps pace with the lightweight spaceship.</source>
        <translation>Una nave simétrica que va al paso de la nave ligera.</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <translation>Aircraft carrier</translation>
    </message>
    <message>
        <source>Two corners of three cells that hold each other still without touching.</source>
        <translation>Dos esquinas de tres células que se sostienen sin tocarse.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Bakery</translation>
    </message>
    <message>
        <source>Four loaves in two joined pairs.</source>
        <translation>Cuatro hogazas en dos pares unidos.</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Barge</translation>
    </message>
    <message>
        <source>A tub stretched by one step along its diagonal.</source>
        <translation>Una tina estirada un paso por su diagonal.</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Beehive</translation>
    </message>
    <message>
        <source>Six cells around a hollow of two, and the second commonest still life.</source>
        <translation>Seis células en torno a un hueco de dos: la segunda vida estática más común.</translation>
    </message>
    <message>
        <source>Bi-pond</source>
        <translation>Bi-pond</translation>
    </message>
    <message>
        <source>Two ponds joined along a diagonal.</source>
        <translation>Dos estanques unidos en diagonal.</translation>
    </message>
    <message>
        <source>Big S</source>
        <translation>Big S</translation>
    </message>
    <message>
        <source>Fourteen cells in two hooks that look the same upside down.</source>
        <translation>Catorce células en dos ganchos que se ven igual boca abajo.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Four cells in a square, and the commonest still life of all.</source>
        <translation>Cuatro células en cuadrado: la vida estática más común de todas.</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <translation>Boat-tie</translation>
    </message>
    <message>
        <source>Two boats that meet corner to corner.</source>
        <translation>Dos botes unidos esquina con esquina.</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boat</translation>
    </message>
    <message>
        <source>The only still life with five cells.</source>
        <translation>La única vida estática de cinco células.</translation>
    </message>
    <message>
        <source>Canoe</source>
        <translation>Canoe</translation>
    </message>
    <message>
        <source>A short diagonal with a hook at each end, both on the same side.</source>
        <translation>Una diagonal corta con un gancho en cada extremo, ambos del mismo lado.</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <translation>Eater 1</translation>
    </message>
    <message>
        <source>A hook that swallows a glider and mends itself in four generations.</source>
        <translation>Un gancho que se traga un planeador y se repara en cuatro generaciones.</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <translation>Eater 2</translation>
    </message>
    <message>
        <source>An eater built around a block, which takes gliders on four neighbouring lanes.</source>
        <translation>Un devorador construido en torno a un bloque, que acepta planeadores por cuatro carriles contiguos.</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <translation>Eater 3</translation>
    </message>
    <message>
        <source>An eater whose loaf flips over and is flipped back.</source>
        <translation>Un devorador cuya hogaza se voltea y vuelve a su sitio.</translation>
    </message>
    <message>
        <source>Eater 4</source>
        <translation>Eater 4</translation>
    </message>
    <message>
        <source>A large eater for reactions that the small ones cannot survive.</source>
        <translation>Un devorador grande para reacciones a las que los pequeños no sobreviven.</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <translation>Eater 5</translation>
    </message>
    <message>
        <source>A tub with a tail beside a block, which eats gliders from two directions.</source>
        <translation>Una tina con cola junto a un bloque, que devora planeadores desde dos direcciones.</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <translation>Half-bakery</translation>
    </message>
    <message>
        <source>Two loaves joined along a diagonal.</source>
        <translation>Dos hogazas unidas en diagonal.</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Hat</translation>
    </message>
    <message>
        <source>Nine cells with a tall crown and a brim.</source>
        <translation>Nueve células con copa alta y ala.</translation>
    </message>
    <message>
        <source>Honey farm</source>
        <translation>Honey farm</translation>
    </message>
    <message>
        <source>Four beehives in a cross, the remains of a common small explosion.</source>
        <translation>Cuatro colmenas en cruz, restos de una pequeña explosión frecuente.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Honeycomb</translation>
    </message>
    <message>
        <source>A ring of ten cells with two more inside.</source>
        <translation>Un anillo de diez células con dos más dentro.</translation>
    </message>
    <message>
        <source>Integral sign</source>
        <translation>Integral sign</translation>
    </message>
    <message>
        <source>Nine cells in a long curve with a hook at each end.</source>
        <translation>Nueve células en una curva larga con un gancho en cada extremo.</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Loaf</translation>
    </message>
    <message>
        <source>A rounded seven-cell still life that soups leave everywhere.</source>
        <translation>Una vida estática redondeada de siete células que las sopas dejan por todas partes.</translation>
    </message>
    <message>
        <source>Long barge</source>
        <translation>Long barge</translation>
    </message>
    <message>
        <source>A tub stretched by two steps along its diagonal.</source>
        <translation>Una tina estirada dos pasos por su diagonal.</translation>
    </message>
    <message>
        <source>Long boat</source>
        <translation>Long boat</translation>
    </message>
    <message>
        <source>A boat stretched by one step along its diagonal.</source>
        <translation>Un bote estirado un paso por su diagonal.</translation>
    </message>
    <message>
        <source>Long ship</source>
        <translation>Long ship</translation>
    </message>
    <message>
        <source>A ship stretched by one step along its diagonal.</source>
        <translation>Un barco estirado un paso por su diagonal.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Ten cells that curve round and end in two feet.</source>
        <translation>Diez células que se curvan y acaban en dos pies.</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>A slanted ring of eight cells.</source>
        <translation>Un anillo inclinado de ocho células.</translation>
    </message>
    <message>
        <source>Paperclip</source>
        <translation>Paperclip</translation>
    </message>
    <message>
        <source>Fourteen cells that curl like bent wire.</source>
        <translation>Catorce células que se enroscan como un alambre doblado.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Pond</translation>
    </message>
    <message>
        <source>A ring of eight cells around an empty square.</source>
        <translation>Un anillo de ocho células en torno a un cuadrado vacío.</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <translation>Shillelagh</translation>
    </message>
    <message>
        <source>Eight cells in the shape of a crooked stick.</source>
        <translation>Ocho células con forma de bastón torcido.</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <translation>Ship-tie</translation>
    </message>
    <message>
        <source>Two ships that meet tip to tip.</source>
        <translation>Dos barcos unidos punta con punta.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Ship</translation>
    </message>
    <message>
        <source>A boat with one more cell, pointed at both ends.</source>
        <translation>Un bote con una célula más, puntiagudo por ambos extremos.</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Six cells in two rows, and rare in soups for its size.</source>
        <translation>Seis células en dos filas, rara en las sopas para su tamaño.</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Spiral</translation>
    </message>
    <message>
        <source>Four arms that curl around a tub.</source>
        <translation>Cuatro brazos que se enroscan en torno a una tina.</translation>
    </message>
    <message>
        <source>Trans-boat with tail</source>
        <translation>Trans-boat with tail</translation>
    </message>
    <message>
        <source>A boat with a tail of four cells.</source>
        <translation>Un bote con una cola de cuatro células.</translation>
    </message>
    <message>
        <source>Tub with tail</source>
        <translation>Tub with tail</translation>
    </message>
    <message>
        <source>A tub with a tail of four cells.</source>
        <translation>Una tina con una cola de cuatro células.</translation>
    </message>
    <message>
        <source>Tub</source>
        <translation>Tub</translation>
    </message>
    <message>
        <source>Four cells in a diamond around an empty centre.</source>
        <translation>Cuatro células en rombo en torno a un centro vacío.</translation>
    </message>
    <message>
        <source>Very long boat</source>
        <translation>Very long boat</translation>
    </message>
    <message>
        <source>A boat stretched by two steps along its diagonal.</source>
        <translation>Un bote estirado dos pasos por su diagonal.</translation>
    </message>
    <message>
        <source>Billiard balls: collision</source>
        <translation>Bolas de billar: choque</translation>
    </message>
    <message>
        <source>Two cells meet head on, and leave at right angles to the way they came.</source>
        <translation>Dos células chocan de frente y se alejan en ángulo recto.</translation>
    </message>
    <message>
        <source>Critters: cloud</source>
        <translation>Critters: nube</translation>
    </message>
    <message>
        <source>Gliders keep escaping from a cloud that can never die, since no cell is ever lost.</source>
        <translation>De una nube que no puede morir, pues nunca se pierde una célula, escapan planeadores sin cesar.</translation>
    </message>
    <message>
        <source>Cross neighbourhood: spaceship</source>
        <translation>Vecindad en cruz: nave</translation>
    </message>
    <message>
        <source>Four cells in a line that move at every step. Each sees three cells along its row and its column.</source>
        <translation>Cuatro células en línea que avanzan a cada paso. Cada una ve tres células por su fila y su columna.</translation>
    </message>
    <message>
        <source>Gaussian neighbourhood: coral</source>
        <translation>Vecindad gaussiana: coral</translation>
    </message>
    <message>
        <source>Near cells weigh more than far ones, which makes the growth smooth and round.</source>
        <translation>Las células cercanas pesan más que las lejanas, por lo que crece suave y redondo.</translation>
    </message>
    <message>
        <source>Hexagonal glider</source>
        <translation>Planeador hexagonal</translation>
    </message>
    <message>
        <source>Seven hexagons that fly at half the speed of light, under a rule that tells arrangements apart.</source>
        <translation>Siete hexágonos que vuelan a la mitad de la velocidad de la luz, con una regla que distingue disposiciones.</translation>
    </message>
    <message>
        <source>Hexagonal snowflake</source>
        <translation>Copo de nieve hexagonal</translation>
    </message>
    <message>
        <source>A cell freezes if exactly one of its six neighbours has. Branches grow from a single cell.</source>
        <translation>Una célula se congela si lo ha hecho justo una de sus seis vecinas. De una sola célula crecen ramas.</translation>
    </message>
    <message>
        <source>LifeInvestigator: spring</source>
        <translation>LifeInvestigator: manantial</translation>
    </message>
    <message>
        <source>One fixed cell gives birth all around it, and so feeds a pattern for ever.</source>
        <translation>Una célula fija engendra a su alrededor, y así alimenta un patrón para siempre.</translation>
    </message>
    <message>
        <source>LifeInvestigator: wall</source>
        <translation>LifeInvestigator: muro</translation>
    </message>
    <message>
        <source>A glider flies into fixed cells that kill whatever touches them.</source>
        <translation>Un planeador choca con células fijas que matan todo lo que las toca.</translation>
    </message>
    <message>
        <source>JvN29: growing wire</source>
        <translation>JvN29: cable que crece</translation>
    </message>
    <message>
        <source>A pulse goes round a loop. Each copy that runs down the wire builds one more arrow at its end.</source>
        <translation>Un pulso da vueltas a un bucle. Cada copia que recorre el cable construye otra flecha en su extremo.</translation>
    </message>
    <message>
        <source>Nobili32: crossing</source>
        <translation>Nobili32: cruce</translation>
    </message>
    <message>
        <source>Two loops send pulses through one junction, and neither disturbs the other.</source>
        <translation>Dos bucles envían pulsos por un mismo nudo sin estorbarse.</translation>
    </message>
    <message>
        <source>Rule 45</source>
        <translation>Rule 45</translation>
    </message>
    <message>
        <source>The background flashes from row to row, so each row shows where it differs from that.</source>
        <translation>El fondo se invierte de fila en fila, así que cada fila muestra dónde difiere de él.</translation>
    </message>
    <message>
        <source>Rule 73</source>
        <translation>Rule 73</translation>
    </message>
    <message>
        <source>Chaos that stays mirrored, drawn on a background that flashes from row to row.</source>
        <translation>Un caos que se mantiene simétrico, sobre un fondo que se invierte de fila en fila.</translation>
    </message>
    <message>
        <source>Single Rotation: spaceship</source>
        <translation>Single Rotation: nave</translation>
    </message>
    <message>
        <source>A block turns only if it has one cell in it, and yet these four cells travel.</source>
        <translation>Un bloque solo gira si tiene una única célula, y aun así estas cuatro células viajan.</translation>
    </message>
    <message>
        <source>Star neighbourhood: carpet</source>
        <translation>Vecindad en estrella: alfombra</translation>
    </message>
    <message>
        <source>One cell weaves a carpet. Each cell looks along eight rays.</source>
        <translation>Una célula teje una alfombra. Cada célula mira a lo largo de ocho rayos.</translation>
    </message>
    <message>
        <source>LifeSuper: coloured gliders</source>
        <translation>LifeSuper: planeadores de colores</translation>
    </message>
    <message>
        <source>Each glider keeps its colour. Where the two mix, their children are white.</source>
        <translation>Cada planeador conserva su color. Donde se mezclan, sus hijas son blancas.</translation>
    </message>
    <message>
        <source>LifeSuper: three trails</source>
        <translation>LifeSuper: tres rastros</translation>
    </message>
    <message>
        <source>Three gliders, each of which leaves a trail of its own colour.</source>
        <translation>Tres planeadores, cada uno con un rastro de su propio color.</translation>
    </message>
    <message>
        <source>Triangle blinker</source>
        <translation>Parpadeador triangular</translation>
    </message>
    <message>
        <source>Four triangles that swap between two shapes. Each has twelve neighbours.</source>
        <translation>Cuatro triángulos que alternan entre dos formas. Cada uno tiene doce vecinos.</translation>
    </message>
    <message>
        <source>Triangle crystal</source>
        <translation>Cristal triangular</translation>
    </message>
    <message>
        <source>A triangle lives for good once exactly one of the three at its sides does.</source>
        <translation>Un triángulo vive para siempre en cuanto vive justo uno de los tres de sus lados.</translation>
    </message>
    <message>
        <source>Glider under two rules</source>
        <translation>Planeador con dos reglas</translation>
    </message>
    <message>
        <source>Life and HighLife take turns, and the glider flies under both.</source>
        <translation>Life y HighLife se turnan, y el planeador vuela con ambas.</translation>
    </message>
    <message>
        <source>Lace under two rules</source>
        <translation>Encaje con dos reglas</translation>
    </message>
    <message>
        <source>One rule makes cells and the other thins them out, by turns.</source>
        <translation>Por turnos, una regla crea células y la otra las aclara.</translation>
    </message>
    <message>
        <source>Out is 1 only if A and B are both 1. The right gun shoots A down, unless B has shot that gun&apos;s stream down first.</source>
        <translation>Out es 1 solo si A y B son 1. El cañón derecho derriba A, salvo que B haya derribado antes su flujo.</translation>
    </message>
    <message>
        <source>Half adder</source>
        <translation>Semisumador</translation>
    </message>
    <message>
        <source>Adds A and B, in binary. Carry is A AND B. A buckaroo turns that stream so that it shoots down A OR B, which leaves Sum.</source>
        <translation>Suma A y B en binario. Carry, el acarreo, es A AND B. Un buckaroo desvía ese flujo para que derribe A OR B, y queda Sum, la suma.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Biestable</translation>
    </message>
    <message>
        <source>One bit of memory: a ring of four streams, each of which shoots down the next. Hold Set or Reset on until Out changes, and it stays that way.</source>
        <translation>Un bit de memoria: un anillo de cuatro flujos, cada uno de los cuales derriba el siguiente. Deje Set o Reset encendido hasta que Out cambie, y así se queda.</translation>
    </message>
    <message>
        <source>A stream of gliders is 1. The right gun fires all the time, and input A shoots its stream down, so Out is the opposite of A.</source>
        <translation>Un flujo de planeadores es 1. El cañón derecho dispara siempre, y la entrada A derriba su flujo, así que Out es lo contrario de A.</translation>
    </message>
    <message>
        <source>OR gate</source>
        <translation>Puerta OR</translation>
    </message>
    <message>
        <source>Out is 1 if A or B is. The right gun shoots the left gun&apos;s stream down, unless either input stops it on the way.</source>
        <translation>Out es 1 si A o B lo es. El cañón derecho derriba el flujo del izquierdo, salvo que una entrada lo detenga por el camino.</translation>
    </message>
    <message>
        <source>XOR gate</source>
        <translation>Puerta XOR</translation>
    </message>
    <message>
        <source>Out is 1 if just one of A and B is. Together they cancel. Either alone stops the right gun, which lets the left gun&apos;s stream through.</source>
        <translation>Out es 1 si solo uno de A y B lo es. Juntos se anulan. Cualquiera solo detiene el cañón derecho, lo que deja pasar el flujo del izquierdo.</translation>
    </message>
</context>
<context>
    <name>PencilTool</name>
    <message>
        <source>Pencil Stroke</source>
        <translation>Trazo de lápiz</translation>
    </message>
</context>
<context>
    <name>PeriodMapView</name>
    <message>
        <source>Show on the canvas</source>
        <translation>Mostrar en el lienzo</translation>
    </message>
    <message>
        <source>Cells by period</source>
        <translation>Células por periodo</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periodo %1</translation>
    </message>
</context>
<context>
    <name>PictureCommands</name>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>&amp;Exportar imagen…</translation>
    </message>
    <message>
        <source>Copied the view: %L1 × %L2 pixels.</source>
        <translation>Vista copiada: %L1 × %L2 píxeles.</translation>
    </message>
    <message>
        <source>image screenshot film movie video png svg gif mp4</source>
        <translation>foto captura película vídeo video png svg gif mp4</translation>
    </message>
    <message>
        <source>Export Wallpaper…</source>
        <translation>Exportar fondo de pantalla…</translation>
    </message>
    <message>
        <source>desktop background poster png</source>
        <translation>wallpaper escritorio póster png</translation>
    </message>
    <message>
        <source>Copy &amp;View as Picture</source>
        <translation>Copiar la &amp;vista como imagen</translation>
    </message>
    <message>
        <source>Export Loo&amp;p as GIF or Video…</source>
        <translation>Exportar b&amp;ucle como GIF o vídeo…</translation>
    </message>
    <message>
        <source>animation animated film movie mp4</source>
        <translation>animación animado película video mp4</translation>
    </message>
</context>
<context>
    <name>PieceBar</name>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Paste mode</source>
        <translation>Modo de pegado</translation>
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
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>How many generations the preview looks ahead</source>
        <translation>Cuántas generaciones se adelanta la vista previa</translation>
    </message>
    <message>
        <source>Preview +</source>
        <translation>Previa +</translation>
    </message>
    <message>
        <source>Click to put it down</source>
        <translation>Clic para soltarla</translation>
    </message>
    <message>
        <source>Drag or arrows: move</source>
        <translation>Arrastrar o flechas: mover</translation>
    </message>
    <message>
        <source>Arrows: move</source>
        <translation>Flechas: mover</translation>
    </message>
    <message>
        <source>%1 %2: flip</source>
        <translation>%1 %2: voltear</translation>
    </message>
    <message>
        <source>%1 %2: turn</source>
        <translation>%1 %2: girar</translation>
    </message>
    <message>
        <source>%1: advance</source>
        <translation>%1: avanzar</translation>
    </message>
    <message>
        <source>%1: place</source>
        <translation>%1: colocar</translation>
    </message>
    <message>
        <source>%1: put back</source>
        <translation>%1: devolver</translation>
    </message>
    <message>
        <source>Arrows: pan</source>
        <translation>Flechas: desplazar la vista</translation>
    </message>
    <message>
        <source>Phase: the generations by which the piece has been advanced, or wound back</source>
        <translation>Fase: las generaciones que se ha adelantado o rebobinado la pieza</translation>
    </message>
    <message>
        <source>Phase </source>
        <translation>Fase </translation>
    </message>
    <message>
        <source>The piece was not moved. Type two whole numbers, such as 12, -5.</source>
        <translation>La pieza no se movió. Escriba dos números enteros, como 12, -5.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Position: x and y of the top left corner</source>
        <translation>Posición: x e y de la esquina superior izquierda</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Offset: x and y from where the piece was lifted</source>
        <translation>Desplazamiento: x e y desde donde se levantó la pieza</translation>
    </message>
    <message>
        <source>Move to a Position</source>
        <translation>Mover a una posición</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Seleccione primero algunas células.</translation>
    </message>
</context>
<context>
    <name>Placer</name>
    <message>
        <source>Place Pattern</source>
        <translation>Colocar patrón</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
    <message>
        <source>&amp;Glider</source>
        <translation>&amp;Planeador</translation>
    </message>
    <message>
        <source>G&amp;osper Glider Gun</source>
        <translation>&amp;Cañón de planeadores de Gosper</translation>
    </message>
    <message>
        <source>&amp;Lightweight Spaceship</source>
        <translation>&amp;Nave ligera</translation>
    </message>
    <message>
        <source>&amp;Pulsar</source>
        <translation>Pú&amp;lsar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>This pattern was made for the rule %1, and may behave differently here.</source>
        <translation>Este patrón se hizo para la regla %1 y aquí puede comportarse de otro modo.</translation>
    </message>
    <message>
        <source>That pattern has no cells.</source>
        <translation>Ese patrón no tiene células.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Conservar %1</translation>
    </message>
    <message>
        <source>It may behave differently under this document&apos;s rule, %1.</source>
        <translation>Puede comportarse de otro modo con la regla de este documento, %1.</translation>
    </message>
    <message>
        <source>Keeping that rule leaves out trails, marks and walls.</source>
        <translation>Si se conserva esa regla, se omiten estelas, marcas y muros.</translation>
    </message>
    <message>
        <source>Keeping that rule leaves out any states above %1.</source>
        <translation>Si se conserva esa regla, se omiten los estados superiores a %1.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar a %1</translation>
    </message>
    <message>
        <source>Changing it removes any cells in states above %1.</source>
        <translation>Al cambiarla se eliminan las células en estados superiores a %1.</translation>
    </message>
    <message>
        <source>This pattern was made for the rule %1.</source>
        <translation>Este patrón se hizo para la regla %1.</translation>
    </message>
    <message>
        <source>Keep This Table</source>
        <translation>Mantener esta tabla</translation>
    </message>
    <message>
        <source>This document&apos;s rule has the same name, but another table.</source>
        <translation>La regla de este documento tiene el mismo nombre, pero otra tabla.</translation>
    </message>
    <message>
        <source>Use the Other Table</source>
        <translation>Usar la otra tabla</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>Pegar en el mismo lugar</translation>
    </message>
    <message>
        <source>Only the live cells were pasted, since this rule has no trails, marks or walls.</source>
        <translation>Solo se pegaron las células vivas, porque esta regla no tiene estelas, marcas ni muros.</translation>
    </message>
    <message>
        <source>&amp;Insert</source>
        <translation>Coloca&amp;r</translation>
    </message>
</context>
<context>
    <name>Places</name>
    <message>
        <source>Go to Coordinates…</source>
        <translation>Ir a coordenadas…</translation>
    </message>
    <message>
        <source>Go to Coordinates</source>
        <translation>Ir a coordenadas</translation>
    </message>
    <message>
        <source>&amp;Cell, label or bookmark:</source>
        <translation>&amp;Célula, etiqueta o marcador:</translation>
    </message>
    <message>
        <source>Such as 120, -45, or a word from a label.</source>
        <translation>Por ejemplo 120, -45, o una palabra de una etiqueta.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>&amp;Añadir marcador…</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Añadir marcador</translation>
    </message>
    <message>
        <source>&amp;Name for this view:</source>
        <translation>&amp;Nombre para esta vista:</translation>
    </message>
    <message>
        <source>Bookmarks are saved with the pattern.</source>
        <translation>Los marcadores se guardan con el patrón.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>Marcador &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Remove Bookmark</source>
        <translation>&amp;Quitar marcador</translation>
    </message>
    <message>
        <source>The cell at x %1, y %2</source>
        <translation>La célula en x %1, y %2</translation>
    </message>
    <message>
        <source>The bookmark “%1”</source>
        <translation>El marcador «%1»</translation>
    </message>
    <message>
        <source>The label “%1”</source>
        <translation>La etiqueta «%1»</translation>
    </message>
    <message>
        <source>Those are not two whole numbers, and no label or bookmark has that text.</source>
        <translation>No son dos números enteros, y ninguna etiqueta ni marcador tiene ese texto.</translation>
    </message>
    <message>
        <source>The bookmark of that name moves here.</source>
        <translation>El marcador con ese nombre pasa aquí.</translation>
    </message>
    <message>
        <source>Remove Bookmark</source>
        <translation>Quitar marcador</translation>
    </message>
</context>
<context>
    <name>PlotDock</name>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Escala log.</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Expor&amp;t Population as CSV…</source>
        <translation>Exportar población como CS&amp;V…</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
</context>
<context>
    <name>PresetMatches</name>
    <message>
        <source>Matching rules</source>
        <translation>Reglas que coinciden</translation>
    </message>
</context>
<context>
    <name>PropertiesDock</name>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Who found or built it</source>
        <translation>Quién lo encontró o construyó</translation>
    </message>
    <message>
        <source>Notes that are saved with the pattern</source>
        <translation>Notas que se guardan con el patrón</translation>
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
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vaciar la lista</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>El archivo de recuperación está dañado.</translation>
    </message>
    <message>
        <source>The recovery folder cannot be written to.</source>
        <translation>No se puede escribir en la carpeta de recuperación.</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Recuperar &amp;trabajo sin guardar…</translation>
    </message>
    <message>
        <source>A newer Vivarium left unsaved work in recovery format %1, and this one reads format %2. The work is untouched: start the newer Vivarium to get it back.</source>
        <translation>Un Vivarium más reciente dejó trabajo sin guardar en el formato de recuperación %1, y este lee el formato %2. El trabajo está intacto: inicie el Vivarium más reciente para recuperarlo.</translation>
    </message>
    <message>
        <source>Vivarium ended with unsaved work in %1.</source>
        <translation>Vivarium se cerró con trabajo sin guardar en %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, con fecha %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover this unsaved work, or discard it for good?</source>
        <translation>¿Recuperar este trabajo sin guardar o descartarlo para siempre?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Could not recover %1. %2 The file stays at %3.</source>
        <translation>No se ha podido recuperar %1. %2 El archivo sigue en %3.</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>Recuperando %1</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (recuperado)</translation>
    </message>
    <message>
        <source>%1 on disk is newer than the recovered work. Use Save As to keep both.</source>
        <translation>%1 es más reciente en el disco que el trabajo recuperado. Use «Guardar como» para conservar ambos.</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>Cells this far from the origin cannot be edited.</source>
        <translation>No se pueden editar células tan alejadas del origen.</translation>
    </message>
    <message>
        <source>Zoom in to draw a line.</source>
        <translation>Acerque la vista para trazar una línea.</translation>
    </message>
</context>
<context>
    <name>RepeatCommands</name>
    <message>
        <source>&amp;Fill Selection</source>
        <translation>&amp;Rellenar la selección</translation>
    </message>
    <message>
        <source>&amp;Tile Selection with Its Cells…</source>
        <translation>&amp;Mosaico con las células de la selección…</translation>
    </message>
    <message>
        <source>Tile Selection with the &amp;Clipboard…</source>
        <translation>Mosaico con el &amp;portapapeles…</translation>
    </message>
    <message>
        <source>&amp;Repeat Selection…</source>
        <translation>R&amp;epetir la selección…</translation>
    </message>
    <message>
        <source>&amp;Make a Torus of the Selection</source>
        <translation>Hacer un &amp;toro de la selección</translation>
    </message>
    <message>
        <source>Make Torus</source>
        <translation>Hacer un toro</translation>
    </message>
    <message>
        <source>Fill and Repeat</source>
        <translation>Rellenar y repetir</translation>
    </message>
    <message>
        <source>Replace a &amp;State…</source>
        <translation>Reemplazar un e&amp;stado…</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Gap across</source>
        <translation>Separación horizontal</translation>
    </message>
    <message>
        <source>Gap down</source>
        <translation>Separación vertical</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Whole copies fill the selection from its top left corner, with that many cells between them.</source>
        <translation>Copias enteras llenan la selección desde su esquina superior izquierda, con esas células entre ellas.</translation>
    </message>
    <message>
        <source>Copies, with the original</source>
        <translation>Copias, con el original</translation>
    </message>
    <message>
        <source>Offset in x</source>
        <translation>Desplazamiento en x</translation>
    </message>
    <message>
        <source>Offset in y</source>
        <translation>Desplazamiento en y</translation>
    </message>
    <message>
        <source>Generations further on</source>
        <translation>Generaciones de adelanto</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Each copy differs by that much from the one before it. For a stream of ships, leave the offsets at 0 and give the period.</source>
        <translation>Cada copia difiere en eso de la anterior. Para un flujo de naves, deje los desplazamientos en 0 e indique el periodo.</translation>
    </message>
    <message>
        <source>Replace state</source>
        <translation>Reemplazar el estado</translation>
    </message>
    <message>
        <source>By state</source>
        <translation>Por el estado</translation>
    </message>
    <message>
        <source>Replace a State</source>
        <translation>Reemplazar un estado</translation>
    </message>
    <message>
        <source>In the selection.</source>
        <translation>En la selección.</translation>
    </message>
    <message>
        <source>In the whole pattern.</source>
        <translation>En todo el patrón.</translation>
    </message>
</context>
<context>
    <name>RuleCommands</name>
    <message>
        <source>Cells outside the new grid: %1</source>
        <translation>Células fuera de la nueva cuadrícula: %1</translation>
    </message>
    <message>
        <source>Trails, marks and walls, which are not alive: %1</source>
        <translation>Estelas, marcas y muros, que no están vivos: %1</translation>
    </message>
    <message>
        <source>Cells in states above %1, the new rule&apos;s highest: %2</source>
        <translation>Células en estados superiores a %1, el más alto de la nueva regla: %2</translation>
    </message>
    <message>
        <source>R&amp;ule and Grid…</source>
        <translation>Regla y c&amp;uadrícula…</translation>
    </message>
    <message>
        <source>&amp;Type a Rule</source>
        <translation>&amp;Escribir una regla</translation>
    </message>
    <message>
        <source>Changing to %1 will remove cells.</source>
        <translation>Al cambiar a %1 se eliminarán células.</translation>
    </message>
    <message>
        <source>

Undo brings them back.</source>
        <translation>

«Deshacer» las recupera.</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Cambiar la regla</translation>
    </message>
    <message>
        <source>Changing the rule</source>
        <translation>Cambiando la regla</translation>
    </message>
    <message>
        <source>There are two rules called %1.</source>
        <translation>Hay dos reglas llamadas %1.</translation>
    </message>
    <message>
        <source>This pattern has a table of its own, which differs from the one found under that name.</source>
        <translation>Este patrón tiene su propia tabla, distinta de la que se ha encontrado con ese nombre.</translation>
    </message>
    <message>
        <source>Keep This Table</source>
        <translation>Mantener esta tabla</translation>
    </message>
    <message>
        <source>Use the Other Table</source>
        <translation>Usar la otra tabla</translation>
    </message>
    <message>
        <source>Say the Rule in Words</source>
        <translation>Decir la regla con palabras</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Mostrar por qué</translation>
    </message>
</context>
<context>
    <name>RuleFiles</name>
    <message>
        <source>%1 has more than %2 lines.</source>
        <translation>%1 tiene más de %2 líneas.</translation>
    </message>
    <message>
        <source>%1 has neither a @TABLE nor a @TREE.</source>
        <translation>%1 no tiene ni @TABLE ni @TREE.</translation>
    </message>
    <message>
        <source>%1 brings empty space to life, which a rule file may not do.</source>
        <translation>%1 da vida al espacio vacío, algo que un archivo de regla no puede hacer.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 ocupa más de %2 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>%1, line %2: the table has no &quot;%3:&quot; line.</source>
        <translation>%1, línea %2: la tabla no tiene la línea «%3:».</translation>
    </message>
    <message>
        <source>%1, line %2: the number of states must be from 2 to 256.</source>
        <translation>%1, línea %2: el número de estados debe estar entre 2 y 256.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not one of %4.</source>
        <translation>%1, línea %2: «%3» no está entre %4.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no state %3. The highest is %4.</source>
        <translation>%1, línea %2: no existe el estado %3. El más alto es %4.</translation>
    </message>
    <message>
        <source>%1, line %2: the variable &quot;%3&quot; is not defined.</source>
        <translation>%1, línea %2: la variable «%3» no está definida.</translation>
    </message>
    <message>
        <source>%1, line %2: a variable needs a name and states, as in var a={0,1}.</source>
        <translation>%1, línea %2: una variable necesita un nombre y estados, como en var a={0,1}.</translation>
    </message>
    <message>
        <source>%1, line %2: a transition needs %3 entries, and this has %4.</source>
        <translation>%1, línea %2: una transición necesita %3 entradas, y esta tiene %4.</translation>
    </message>
    <message>
        <source>%1, line %2: the result &quot;%3&quot; must also be one of the cells.</source>
        <translation>%1, línea %2: el resultado «%3» debe ser también una de las células.</translation>
    </message>
    <message>
        <source>%1, line %2: the table stands for more than %3 transitions.</source>
        <translation>%1, línea %2: la tabla representa más de %3 transiciones.</translation>
    </message>
    <message>
        <source>%1, line %2: a node is its depth and then %3 entries.</source>
        <translation>%1, línea %2: un nodo consta de su profundidad y %3 entradas.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no state %3.</source>
        <translation>%1, línea %2: no existe el estado %3.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is not an earlier node of the depth below.</source>
        <translation>%1, línea %2: %3 no es un nodo anterior de la profundidad inferior.</translation>
    </message>
    <message>
        <source>%1, line %2: a tree starts with num_states= from 2 to 256 and num_neighbors= 4 or 8.</source>
        <translation>%1, línea %2: un árbol empieza con num_states= de 2 a 256 y num_neighbors= 4 u 8.</translation>
    </message>
    <message>
        <source>%1, line %2: the tree has %3 nodes, which is not what num_nodes= says.</source>
        <translation>%1, línea %2: el número de nodos del árbol, %3, no coincide con num_nodes=.</translation>
    </message>
    <message>
        <source>%1, line %2: the tree has more than %3 entries.</source>
        <translation>%1, línea %2: el árbol tiene más de %3 entradas.</translation>
    </message>
    <message>
        <source>%1, line %2: the last node is the root, and must have depth %3.</source>
        <translation>%1, línea %2: el último nodo es la raíz y debe tener profundidad %3.</translation>
    </message>
</context>
<context>
    <name>RulePresets</name>
    <message>
        <source>Conway&apos;s original, with gliders, guns and long-lived chaos.</source>
        <translation>El original de Conway, con planeadores, cañones y un caos duradero.</translation>
    </message>
    <message>
        <source>Close to Life, with a small pattern that copies itself.</source>
        <translation>Parecida a Life, con un pequeño patrón que se copia a sí mismo.</translation>
    </message>
    <message>
        <source>No cell survives, yet nearly everything explodes.</source>
        <translation>Ninguna célula sobrevive, pero casi todo explota.</translation>
    </message>
    <message>
        <source>Live and dead regions behave exactly alike.</source>
        <translation>Las regiones vivas y las muertas se comportan igual.</translation>
    </message>
    <message>
        <source>Settles quickly, and is rich in slow spaceships.</source>
        <translation>Se estabiliza pronto y abunda en naves lentas.</translation>
    </message>
    <message>
        <source>Spreads outwards and freezes into winding corridors.</source>
        <translation>Se extiende y se congela en pasillos sinuosos.</translation>
    </message>
    <message>
        <source>A maze with longer, straighter corridors.</source>
        <translation>Un laberinto de pasillos más largos y rectos.</translation>
    </message>
    <message>
        <source>Solid diamonds with restless edges.</source>
        <translation>Rombos macizos de bordes inquietos.</translation>
    </message>
    <message>
        <source>Every pattern makes copies of itself.</source>
        <translation>Todo patrón hace copias de sí mismo.</translation>
    </message>
    <message>
        <source>Cells never die: ink blots grow ladders.</source>
        <translation>Las células nunca mueren: de manchas de tinta crecen escaleras.</translation>
    </message>
    <message>
        <source>Patterns made of 2x2 blocks stay made of them.</source>
        <translation>Los patrones hechos de bloques de 2x2 siguen hechos de ellos.</translation>
    </message>
    <message>
        <source>Creeps outwards with a texture like coral.</source>
        <translation>Avanza despacio con una textura de coral.</translation>
    </message>
    <message>
        <source>A twisted vote that smooths noise into blobs.</source>
        <translation>Una votación retorcida que suaviza el ruido en manchas.</translation>
    </message>
    <message>
        <source>Life with two changes by arrangement; the T flies.</source>
        <translation>Life con dos cambios según la disposición; la T vuela.</translation>
    </message>
    <message>
        <source>Two parents give birth unless they are side by side.</source>
        <translation>Dos progenitoras dan vida salvo que estén contiguas.</translation>
    </message>
    <message>
        <source>A honeycomb with many small oscillators.</source>
        <translation>Un panal con muchos osciladores pequeños.</translation>
    </message>
    <message>
        <source>Cells fire, rest and fire again; almost all of it moves.</source>
        <translation>Las células se activan, descansan y vuelven a activarse; casi todo se mueve.</translation>
    </message>
    <message>
        <source>Fleets of ships stream between fixed fortresses.</source>
        <translation>Flotas de naves circulan entre fortalezas fijas.</translation>
    </message>
    <message>
        <source>Bursts of sparks that fade slowly.</source>
        <translation>Ráfagas de chispas que se apagan despacio.</translation>
    </message>
    <message>
        <source>Cells see five steps away, and hollow bugs swim about.</source>
        <translation>Las células ven a cinco pasos, y nadan bichos huecos.</translation>
    </message>
    <message>
        <source>Each cell sides with most of the 9x9 square around it.</source>
        <translation>Cada célula sigue a la mayoría del cuadrado de 9x9 que la rodea.</translation>
    </message>
    <message>
        <source>One cell grows downwards into a triangle of noise.</source>
        <translation>Una célula crece hacia abajo en un triángulo de ruido.</translation>
    </message>
    <message>
        <source>One cell grows downwards into a Sierpinski triangle.</source>
        <translation>Una célula crece hacia abajo en un triángulo de Sierpinski.</translation>
    </message>
    <message>
        <source>A row of cells whose drifting stripes can compute.</source>
        <translation>Una fila de células cuyas franjas errantes pueden calcular.</translation>
    </message>
    <message>
        <source>Electrons run along wires, to build circuits with.</source>
        <translation>Los electrones recorren cables con los que construir circuitos.</translation>
    </message>
    <message>
        <source>Life that shows where cells have been, with marks.</source>
        <translation>Life que muestra dónde ha habido células, con marcas.</translation>
    </message>
    <message>
        <source>A Life-like rule.</source>
        <translation>Una regla parecida a Life.</translation>
    </message>
    <message>
        <source>A Generations rule, whose cells fade.</source>
        <translation>Una regla Generations, cuyas células se apagan.</translation>
    </message>
    <message>
        <source>A rule that tells arrangements of neighbours apart.</source>
        <translation>Una regla que distingue la disposición de las vecinas.</translation>
    </message>
    <message>
        <source>A Margolus rule, on blocks of 2x2 cells.</source>
        <translation>Una regla de Margolus, en bloques de 2x2 células.</translation>
    </message>
    <message>
        <source>A rule with a longer range.</source>
        <translation>Una regla de mayor alcance.</translation>
    </message>
    <message>
        <source>LifeHistory with colours that breed true, and labels.</source>
        <translation>LifeHistory con colores que se heredan, y rótulos.</translation>
    </message>
    <message>
        <source>Life with fixed cells that kill, give birth or stand in.</source>
        <translation>Life con células fijas que matan, engendran o sustituyen.</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s arrows, made for machines that copy themselves.</source>
        <translation>Las flechas de von Neumann, para máquinas que se copian.</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, with wires that can cross.</source>
        <translation>La regla de von Neumann, con cables que pueden cruzarse.</translation>
    </message>
    <message>
        <source>Von Neumann&apos;s rule, with far simpler construction.</source>
        <translation>La regla de von Neumann, con una construcción más sencilla.</translation>
    </message>
    <message>
        <source>Triangles, each with twelve neighbours.</source>
        <translation>Triángulos, cada uno con doce vecinos.</translation>
    </message>
    <message>
        <source>Reversible blocks, from which gliders keep escaping.</source>
        <translation>Bloques reversibles, de los que escapan planeadores.</translation>
    </message>
    <message>
        <source>Balls fly diagonally and bounce, which is enough to compute.</source>
        <translation>Las bolas vuelan en diagonal y rebotan: basta para calcular.</translation>
    </message>
    <message>
        <source>Life, taking turns with a rule that removes lone cells.</source>
        <translation>Life, por turnos con una regla que quita las células solas.</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Drag: measure  ·  From one ship to another of its kind: lane and timing</source>
        <translation>Arrastrar: medir  ·  De una nave a otra igual: carril y desfase</translation>
    </message>
    <message>
        <source>dx %1   dy %2</source>
        <translation>dx %1   dy %2</translation>
    </message>
    <message>
        <source>Lane: the same</source>
        <translation>Carril: el mismo</translation>
    </message>
    <message>
        <source>Lane: %1 to the right</source>
        <translation>Carril: %1 a la derecha</translation>
    </message>
    <message>
        <source>Lane: %1 to the left</source>
        <translation>Carril: %1 a la izquierda</translation>
    </message>
    <message>
        <source>Generations ahead: %1</source>
        <translation>Generaciones por delante: %1</translation>
    </message>
    <message>
        <source>Generations behind: %1</source>
        <translation>Generaciones por detrás: %1</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>A grid needs a width and a height, as in :T30,20.</source>
        <translation>Una cuadrícula necesita anchura y altura, como en :T30,20.</translation>
    </message>
    <message>
        <source>A side of a grid can be at most %1 cells.</source>
        <translation>Un lado de la cuadrícula puede tener como máximo %1 células.</translation>
    </message>
    <message>
        <source>A shift is a number of cells along the edge, as in :T30+5,20.</source>
        <translation>Un desfase es un número de células a lo largo del borde, como en :T30+5,20.</translation>
    </message>
    <message>
        <source>Only a plane or a torus can have an unlimited side, which is what 0 means.</source>
        <translation>Solo un plano o un toro pueden tener un lado ilimitado, que es lo que significa 0.</translation>
    </message>
    <message>
        <source>A sphere is square and takes one number, as in :S30.</source>
        <translation>Una esfera es cuadrada y lleva un solo número, como en :S30.</translation>
    </message>
    <message>
        <source>Only a Klein bottle takes a star, as in :K30*,20.</source>
        <translation>Solo una botella de Klein lleva asterisco, como en :K30*,20.</translation>
    </message>
    <message>
        <source>A Klein bottle takes one star. With both twists it is a cross-surface, :C.</source>
        <translation>Una botella de Klein lleva un asterisco. Con ambas torsiones es un plano proyectivo, :C.</translation>
    </message>
    <message>
        <source>Only a torus or a Klein bottle can have a shift.</source>
        <translation>Solo un toro o una botella de Klein pueden tener desfase.</translation>
    </message>
    <message>
        <source>A grid with an unlimited side cannot have a shift.</source>
        <translation>Una cuadrícula con un lado ilimitado no puede tener desfase.</translation>
    </message>
    <message>
        <source>A shift goes on the width or on the height, not on both.</source>
        <translation>El desfase va en la anchura o en la altura, no en ambas.</translation>
    </message>
    <message>
        <source>A Klein bottle&apos;s shift goes on the side with the star, as in :K30*+1,20.</source>
        <translation>El desfase de una botella de Klein va en el lado del asterisco, como en :K30*+1,20.</translation>
    </message>
    <message>
        <source>A grid starts with P (plane), T (torus), K (Klein bottle), C (cross-surface) or S (sphere), as in :T30,20.</source>
        <translation>Una cuadrícula empieza por P (plano), T (toro), K (botella de Klein), C (plano proyectivo) o S (esfera), como en :T30,20.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong after the size of the grid.</source>
        <translation>«%1» no puede ir tras el tamaño de la cuadrícula.</translation>
    </message>
    <message>
        <source>MAP takes 86 characters, or 22 for a hexagonal rule, or 6 for a von Neumann rule. This has %1.</source>
        <translation>MAP lleva 86 caracteres, o 22 en una regla hexagonal, o 6 en una de von Neumann. Esta tiene %1.</translation>
    </message>
    <message>
        <source>MAP takes letters, digits, + and /, but not &quot;%1&quot;.</source>
        <translation>MAP admite letras, cifras, + y /, pero no «%1».</translation>
    </message>
    <message>
        <source>A rule has one birth list, one survival list and at most one number of states, as in B2/S345/4.</source>
        <translation>Una regla tiene una lista de nacimiento, una de supervivencia y como mucho un número de estados, como en B2/S345/4.</translation>
    </message>
    <message>
        <source>Put B before the birth counts and S before the survival counts, as in B3/S23.</source>
        <translation>Ponga B ante los números de nacimiento y S ante los de supervivencia, como en B3/S23.</translation>
    </message>
    <message>
        <source>V or H goes once, at the very end, as in B2/S34H.</source>
        <translation>V o H va una sola vez, al final, como en B2/S34H.</translation>
    </message>
    <message>
        <source>%1 neighbours have only one arrangement, so %1 takes no letters.</source>
        <translation>%1 vecinas solo tienen una disposición, así que %1 no lleva letras.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an arrangement of %2 neighbours. The letters for %2 are %3.</source>
        <translation>«%1» no es una disposición para el número de vecinas %2. Las letras de %2 son %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a number of neighbours should, as in B3/S23.</source>
        <translation>«%1» está donde debería ir un número de vecinas, como en B3/S23.</translation>
    </message>
    <message>
        <source>A cell has only %1 neighbours in this rule, so it cannot count %2.</source>
        <translation>En esta regla una célula solo tiene %1 vecinas, así que no puede contar %2.</translation>
    </message>
    <message>
        <source>A minus needs the letters to leave out after it, as in B2-a/S12.</source>
        <translation>Tras un signo menos van las letras que se excluyen, como en B2-a/S12.</translation>
    </message>
    <message>
        <source>The range must be from 1 to %1.</source>
        <translation>El alcance debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>The counts from %1 need an end.</source>
        <translation>El intervalo desde %1 necesita un final.</translation>
    </message>
    <message>
        <source>M is 1 to count the cell itself, or else 0.</source>
        <translation>M es 1 para contar la propia célula, y si no, 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in a rule like R5,C0,M1,S34..58,B34..45,NM.</source>
        <translation>«%1» no cabe en una regla como R5,C0,M1,S34..58,B34..45,NM.</translation>
    </message>
    <message>
        <source>The rule needs survival counts after S and birth counts after B, as in R5,C0,M1,S34..58,B34..45,NM.</source>
        <translation>La regla necesita números de supervivencia tras S y de nacimiento tras B, como en R5,C0,M1,S34..58,B34..45,NM.</translation>
    </message>
    <message>
        <source>With commas, a rule is five numbers: the range, birth from and to, and survival from and to.</source>
        <translation>Con comas, una regla son cinco números: el alcance, nacimiento desde y hasta, y supervivencia desde y hasta.</translation>
    </message>
    <message>
        <source>The counts from %1 to %2 run backwards.</source>
        <translation>El intervalo de %1 a %2 va al revés.</translation>
    </message>
    <message>
        <source>The number of states must be from 2 to 256.</source>
        <translation>El número de estados debe estar entre 2 y 256.</translation>
    </message>
    <message>
        <source>There is no rule called &quot;%1&quot;, and no %1.rule in the rule folders.</source>
        <translation>No hay ninguna regla llamada «%1» ni un %1.rule en las carpetas de reglas.</translation>
    </message>
    <message>
        <source>Give a rule, such as B3/S23, or its name.</source>
        <translation>Indique una regla, como B3/S23, o su nombre.</translation>
    </message>
    <message>
        <source>A rule with more than two states cannot have birth at 0 neighbours.</source>
        <translation>Una regla de más de dos estados no puede tener nacimiento con 0 vecinas.</translation>
    </message>
    <message>
        <source>Two alternating rules need the same neighbourhood and states. Neither may be a table, or have birth at 0 neighbours.</source>
        <translation>Dos reglas alternas necesitan la misma vecindad y los mismos estados. Ninguna puede ser una tabla ni tener nacimiento con 0 vecinas.</translation>
    </message>
    <message>
        <source>%1 can follow only a rule with two states that looks at the eight, six or four cells around, and does not alternate.</source>
        <translation>%1 solo puede seguir a una regla de dos estados que mire las ocho, seis o cuatro células de alrededor y no alterne.</translation>
    </message>
    <message>
        <source>%1 can follow a rule with birth at 0 neighbours only if a cell with every neighbour alive survives.</source>
        <translation>%1 solo puede seguir a una regla con nacimiento con 0 vecinas si sobrevive una célula con todas sus vecinas vivas.</translation>
    </message>
    <message>
        <source>A Margolus rule is M and sixteen numbers from 0 to 15, with commas.</source>
        <translation>Una regla de Margolus es M y dieciséis números de 0 a 15, con comas.</translation>
    </message>
    <message>
        <source>This is a partitioned automaton (PCA), which Vivarium cannot run.</source>
        <translation>Es un autómata particionado (PCA), que Vivarium no puede ejecutar.</translation>
    </message>
    <message>
        <source>This is a rule in three dimensions, which Vivarium cannot run.</source>
        <translation>Es una regla en tres dimensiones, que Vivarium no puede ejecutar.</translation>
    </message>
    <message>
        <source>LifeViewer&apos;s rule &quot;none&quot; only shows a picture, so Vivarium cannot run it.</source>
        <translation>La regla «none» de LifeViewer solo muestra una imagen, así que Vivarium no puede ejecutarla.</translation>
    </message>
    <message>
        <source>This is a BSFKL rule, which Vivarium cannot run without its rule file.</source>
        <translation>Es una regla BSFKL, que Vivarium no puede ejecutar sin su archivo de regla.</translation>
    </message>
    <message>
        <source>This is an extended Generations rule, which Vivarium cannot run without its rule file.</source>
        <translation>Es una regla Generations ampliada, que Vivarium no puede ejecutar sin su archivo de regla.</translation>
    </message>
    <message>
        <source>This is a deficient rule, which Vivarium cannot run without its rule file.</source>
        <translation>Es una regla deficiente, que Vivarium no puede ejecutar sin su archivo de regla.</translation>
    </message>
    <message>
        <source>This is an integer or a one-dimensional rule with a range, which Vivarium cannot run.</source>
        <translation>Es una regla entera o unidimensional con alcance, que Vivarium no puede ejecutar.</translation>
    </message>
    <message>
        <source>A rule that ends in V takes only digits, not &quot;%1&quot;.</source>
        <translation>Una regla que termina en V solo admite cifras, no «%1».</translation>
    </message>
    <message>
        <source>Without commas, a rule with a range is written as r5b34t45s34t58 or r2b000008s03ff00.</source>
        <translation>Sin comas, una regla con alcance se escribe como r5b34t45s34t58 o r2b000008s03ff00.</translation>
    </message>
    <message>
        <source>This neighbourhood adds up to %1 at most, so it cannot count %2.</source>
        <translation>Esta vecindad suma como mucho %1, así que no puede contar %2.</translation>
    </message>
    <message>
        <source>At range %1, N@ takes %2 hexadecimal digits, not %3.</source>
        <translation>Con alcance %1, N@ lleva %2 cifras hexadecimales, no %3.</translation>
    </message>
    <message>
        <source>At range %1, NW takes %2 or %3 hexadecimal digits, not %4.</source>
        <translation>Con alcance %1, NW lleva %2 o %3 cifras hexadecimales, no %4.</translation>
    </message>
    <message>
        <source>After the comma comes one hexadecimal digit for each of the %1 states.</source>
        <translation>Tras la coma va una cifra hexadecimal por cada uno de los %1 estados.</translation>
    </message>
    <message>
        <source>Vivarium cannot run a weighted rule in which state 0, empty space, has a weight.</source>
        <translation>Vivarium no puede ejecutar una regla ponderada en la que el estado 0, el espacio vacío, tenga peso.</translation>
    </message>
    <message>
        <source>Vivarium has no neighbourhood N%1. After N comes one of %2.</source>
        <translation>Vivarium no tiene la vecindad N%1. Tras N va uno de estos signos: %2.</translation>
    </message>
    <message>
        <source>W takes a number from 0 to 255, as in W30.</source>
        <translation>W lleva un número de 0 a 255, como en W30.</translation>
    </message>
    <message>
        <source>A | stands between two rules, as in B3/S23|B36/S23.</source>
        <translation>Una | va entre dos reglas, como en B3/S23|B36/S23.</translation>
    </message>
    <message>
        <source>A rule with a range or on triangles runs only on a plane or on a torus with no shift.</source>
        <translation>Una regla con alcance o sobre triángulos solo funciona en un plano o en un toro sin desplazamiento.</translation>
    </message>
    <message>
        <source>With more than two states, birth at a count of 0 needs a finite grid, such as :T200,200.</source>
        <translation>Con más de dos estados, el nacimiento con 0 necesita una cuadrícula finita, como :T200,200.</translation>
    </message>
    <message>
        <source>This Margolus rule fills empty space with a pattern. Its first number must be 0; or 15, with 0 or 15 as its last.</source>
        <translation>Esta regla de Margolus llena el espacio vacío con un patrón. Su primer número debe ser 0; o 15, con 0 o 15 como último.</translation>
    </message>
    <message>
        <source>A Margolus rule runs only on a plane, or on a torus with even sides and no shift.</source>
        <translation>Una regla de Margolus solo funciona en un plano o en un toro de lados pares y sin desplazamiento.</translation>
    </message>
</context>
<context>
    <name>RunControls</name>
    <message>
        <source>&amp;Play</source>
        <translation>Re&amp;producir</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avanzar</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>&amp;Retroceder</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Re&amp;iniciar</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>&amp;Motor</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Step One Generation</source>
        <translation>Avanzar una generación</translation>
    </message>
</context>
<context>
    <name>SaveQuestions</name>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Keep Generation %1</source>
        <translation>Conservar la generación %1</translation>
    </message>
    <message>
        <source>Save Generation %1</source>
        <translation>Guardar la generación %1</translation>
    </message>
    <message>
        <source>The pattern has run from generation %1 to %2. You can run the earlier one again, but the later one cannot be run backwards.</source>
        <translation>El patrón ha avanzado de la generación %1 a la %2. Puede volver a ejecutar la anterior, pero la posterior no puede ir hacia atrás.</translation>
    </message>
    <message>
        <source>Which generation should “%1” keep?</source>
        <translation>¿Qué generación debe conservar «%1»?</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Otro programa ha cambiado «%1».</translation>
    </message>
    <message>
        <source>Replacing the file destroys those changes. A new file keeps both versions.</source>
        <translation>Al reemplazar el archivo se pierden esos cambios. Un archivo nuevo conserva las dos versiones.</translation>
    </message>
    <message>
        <source>“%1” holds more than was opened.</source>
        <translation>«%1» contiene más de lo que se abrió.</translation>
    </message>
    <message>
        <source>Replacing the file destroys %1. A new file leaves it as it is.</source>
        <translation>Al reemplazar el archivo se pierde: %1. Un archivo nuevo lo deja como está.</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>copia</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>The cells lie too far from the origin.</source>
        <translation>Las células están demasiado lejos del origen.</translation>
    </message>
    <message>
        <source>That is %1 cells, and the limit is %2.</source>
        <translation>Son %1 células, y el límite es %2.</translation>
    </message>
    <message>
        <source>That is outside the grid.</source>
        <translation>Eso está fuera de la cuadrícula.</translation>
    </message>
    <message>
        <source>The rule has no state %1.</source>
        <translation>La regla no tiene el estado %1.</translation>
    </message>
    <message>
        <source>A rectangle is four numbers: x, y, width and height.</source>
        <translation>Un rectángulo son cuatro números: x, y, anchura y altura.</translation>
    </message>
    <message>
        <source>A rectangle&apos;s width and height must be above 0.</source>
        <translation>La anchura y la altura de un rectángulo deben ser mayores que 0.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>No hay nada seleccionado.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, or is too large.</source>
        <translation>«%1» no es un número entero, o es demasiado grande.</translation>
    </message>
    <message>
        <source>Argument %1 must be from %2 to %3.</source>
        <translation>El argumento %1 debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>There is no mode “%1”.</source>
        <translation>No existe el modo «%1».</translation>
    </message>
    <message>
        <source>The clipboard holds no pattern.</source>
        <translation>El portapapeles no contiene ningún patrón.</translation>
    </message>
    <message>
        <source>The format must be rle, rle.gz, mc or mc.gz.</source>
        <translation>El formato debe ser rle, rle.gz, mc o mc.gz.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>No existe la carpeta «%1».</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be changed.</source>
        <translation>La carpeta «%1» no se puede cambiar.</translation>
    </message>
    <message>
        <source>There are %1 matches, and a list can hold a million.</source>
        <translation>Hay %1 coincidencias, y en una lista cabe un millón.</translation>
    </message>
    <message>
        <source>Vivarium lacks this function. It has no overlay, sound or network for scripts.</source>
        <translation>Vivarium no tiene esta función. No ofrece overlay, sonido ni red a los scripts.</translation>
    </message>
    <message>
        <source>The number of generations is negative.</source>
        <translation>El número de generaciones es negativo.</translation>
    </message>
    <message>
        <source>There is no option “%1”.</source>
        <translation>No existe la opción «%1».</translation>
    </message>
    <message>
        <source>Red, green and blue run from 0 to 255.</source>
        <translation>Rojo, verde y azul van de 0 a 255.</translation>
    </message>
    <message>
        <source>There is no colour “%1”.</source>
        <translation>No existe el color «%1».</translation>
    </message>
    <message>
        <source>The list must hold two colours, or a state and a colour in turn.</source>
        <translation>La lista debe contener dos colores, o un estado y un color alternados.</translation>
    </message>
    <message>
        <source>The form must be “plain”, “History” or “Super”.</source>
        <translation>La forma debe ser «plain», «History» o «Super».</translation>
    </message>
    <message>
        <source>There is no algorithm “%1”.</source>
        <translation>No existe el algoritmo «%1».</translation>
    </message>
    <message>
        <source>The percentage must be from 1 to 100.</source>
        <translation>El porcentaje debe estar entre 1 y 100.</translation>
    </message>
    <message>
        <source>The step is longer than 2^%1 generations.</source>
        <translation>El paso es de más de 2^%1 generaciones.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Do Not Save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>There is no event “%1”.</source>
        <translation>No existe el evento «%1».</translation>
    </message>
    <message>
        <source>There is no cursor “%1”.</source>
        <translation>No existe el cursor «%1».</translation>
    </message>
    <message>
        <source>There is no layer %1.</source>
        <translation>No existe la capa %1.</translation>
    </message>
    <message>
        <source>The layer cannot be read.</source>
        <translation>No se puede leer la capa.</translation>
    </message>
    <message>
        <source>The layer has been closed.</source>
        <translation>La capa se ha cerrado.</translation>
    </message>
    <message>
        <source>There can be no more than %1 layers.</source>
        <translation>No puede haber más de %1 capas.</translation>
    </message>
    <message>
        <source>The last layer cannot be deleted.</source>
        <translation>La última capa no se puede eliminar.</translation>
    </message>
    <message>
        <source>The module %1 is a part of Golly, and no Golly that has it was found. Get Golly from https://golly.sourceforge.io, and name its folder in Edit &gt; Preferences or in the variable VIVARIUM_GOLLY.</source>
        <translation>El módulo %1 forma parte de Golly, y no se encontró ningún Golly que lo tenga. Obtenga Golly en https://golly.sourceforge.io e indique su carpeta en Editar &gt; Preferencias o en la variable VIVARIUM_GOLLY.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>The script has ended.</source>
        <translation>El script ha terminado.</translation>
    </message>
    <message>
        <source>Vivarium is not fully installed: %1 is missing.</source>
        <translation>Vivarium no está instalado del todo: falta %1.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>No se puede iniciar %1: %2</translation>
    </message>
    <message>
        <source>Too many scripts have opened each other.</source>
        <translation>Demasiados scripts se han abierto unos a otros.</translation>
    </message>
    <message>
        <source>%1 cannot run scripts. They need Python 3.9 or later, with its module ctypes.</source>
        <translation>%1 no puede ejecutar scripts. Necesitan Python 3.9 o posterior, con su módulo ctypes.</translation>
    </message>
    <message>
        <source>%1 crashed while it ran %2.</source>
        <translation>%1 falló mientras ejecutaba %2.</translation>
    </message>
    <message>
        <source>%1 ended with status %2 while it ran %3.</source>
        <translation>%1 terminó con el estado %2 mientras ejecutaba %3.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Item %1 of the list is not a whole number.</source>
        <translation>El elemento %1 de la lista no es un número entero.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Argument %1 must be a list of whole numbers.</source>
        <translation>El argumento %1 debe ser una lista de números enteros.</translation>
    </message>
    <message>
        <source>Argument %1 is missing.</source>
        <translation>Falta el argumento %1.</translation>
    </message>
    <message>
        <source>Argument %1 must be a string.</source>
        <translation>El argumento %1 debe ser una cadena.</translation>
    </message>
    <message>
        <source>This looks like a script for Python 2. Vivarium runs Python 3.</source>
        <translation>Parece un script para Python 2. Vivarium ejecuta Python 3.</translation>
    </message>
    <message>
        <source>The name of a script ends in .lua or .py.</source>
        <translation>El nombre de un script termina en .lua o .py.</translation>
    </message>
    <message>
        <source>This script needs Python 3, which was not found. Install it, or name the program in Edit &gt; Preferences.</source>
        <translation>Este script necesita Python 3, que no se encontró. Instálelo o indique el programa en Editar &gt; Preferencias.</translation>
    </message>
    <message>
        <source>The library has no pattern called “%1”.</source>
        <translation>La biblioteca no tiene ningún patrón llamado «%1».</translation>
    </message>
</context>
<context>
    <name>ScriptDialogs</name>
    <message>
        <source>&amp;Run This Script</source>
        <translation>&amp;Ejecutar este script</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Ejecutar script</translation>
    </message>
    <message>
        <source>A script can do all that you can, such as read or delete your files. Run it only if you trust it.</source>
        <translation>Un script puede hacer todo lo que usted, como leer o borrar sus archivos. Ejecútelo solo si confía en él.</translation>
    </message>
    <message>
        <source>This one is too long to show in full.</source>
        <translation>Este es demasiado largo para mostrarlo entero.</translation>
    </message>
    <message>
        <source>Run “%1”?</source>
        <translation>¿Ejecutar «%1»?</translation>
    </message>
</context>
<context>
    <name>ScriptMenu</name>
    <message>
        <source>S&amp;cripts</source>
        <translation>S&amp;cripts</translation>
    </message>
    <message>
        <source>&amp;Run Script…</source>
        <translation>&amp;Ejecutar script…</translation>
    </message>
    <message>
        <source>Run R&amp;ecent</source>
        <translation>Ejecutar &amp;reciente</translation>
    </message>
    <message>
        <source>Run Clip&amp;board</source>
        <translation>Ejecutar el &amp;portapapeles</translation>
    </message>
    <message>
        <source>&amp;Stop Script</source>
        <translation>&amp;Detener el script</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>E&amp;jemplos</translation>
    </message>
    <message>
        <source>&amp;My Scripts</source>
        <translation>&amp;Mis scripts</translation>
    </message>
    <message>
        <source>&amp;Golly&apos;s Scripts</source>
        <translation>Scripts de &amp;Golly</translation>
    </message>
    <message>
        <source>Open My Scripts &amp;Folder</source>
        <translation>Abrir la &amp;carpeta de mis scripts</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Ejecutar script</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>El portapapeles no contiene texto.</translation>
    </message>
    <message>
        <source>Clipboard script</source>
        <translation>Script del portapapeles</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>%1 cannot be searched. A search needs a rule of two states on the eight nearest cells or fewer, such as B36/S23 or B2-a/S12.</source>
        <translation>No se puede buscar en %1. Una búsqueda necesita una regla de dos estados con las ocho células más cercanas o menos, como B36/S23 o B2-a/S12.</translation>
    </message>
    <message>
        <source>%1 has a bounded grid, but soups run on the unbounded plane. Use %2.</source>
        <translation>%1 tiene una cuadrícula limitada, pero las sopas se ejecutan en el plano ilimitado. Use %2.</translation>
    </message>
    <message>
        <source>Block-laying switch engine</source>
        <translation>Switch engine que deja bloques</translation>
    </message>
    <message>
        <source>Glider-producing switch engine</source>
        <translation>Switch engine que produce planeadores</translation>
    </message>
    <message>
        <source>Soup %1 does not make %2. The haul may be another program&apos;s.</source>
        <translation>La sopa %1 no produce %2. Puede que la captura sea de otro programa.</translation>
    </message>
    <message>
        <source>Soups %1 of root %2 would be counted twice.</source>
        <translation>Las sopas %1 de la raíz %2 se contarían dos veces.</translation>
    </message>
    <message>
        <source>The rules differ: %1 and %2.</source>
        <translation>Las reglas son distintas: %1 y %2.</translation>
    </message>
    <message>
        <source>The symmetries differ: %1 and %2.</source>
        <translation>Las simetrías son distintas: %1 y %2.</translation>
    </message>
    <message>
        <source>The counts are too large.</source>
        <translation>Las cantidades son demasiado grandes.</translation>
    </message>
    <message>
        <source>Another program has changed the file. Is a second search writing to it?</source>
        <translation>Otro programa ha cambiado el archivo. ¿Está escribiendo en él otra búsqueda?</translation>
    </message>
    <message>
        <source>Expected a line like &quot;%1&quot;, not &quot;%2&quot;.</source>
        <translation>Se esperaba una línea como «%1», no «%2».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes a second time. A file holds one haul, and merging adds hauls up.</source>
        <translation>«%1» aparece por segunda vez. Un archivo contiene una captura; para sumar varias, combínelas.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 figura dos veces.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the census table.</source>
        <translation>«%1» no está en la tabla del censo.</translation>
    </message>
    <message>
        <source>This is not a whole haul: it has no %1 line.</source>
        <translation>Esto no es una captura completa: falta la línea %1.</translation>
    </message>
    <message>
        <source>The root %1 does not match its @MD5 line.</source>
        <translation>La raíz %1 no coincide con su línea @MD5.</translation>
    </message>
    <message>
        <source>The haul is damaged: it states %1 soups, but its ranges have %2.</source>
        <translation>La captura está dañada: indica %1 sopas, pero sus intervalos tienen %2.</translation>
    </message>
    <message>
        <source>The haul is damaged or cut short: it states %1 objects, but lists %2.</source>
        <translation>La captura está dañada o truncada: indica %1 objetos, pero enumera %2.</translation>
    </message>
    <message>
        <source>The haul is damaged: soup %1 is a sample, but is not in its ranges.</source>
        <translation>La captura está dañada: la sopa %1 es una muestra, pero no está en sus intervalos.</translation>
    </message>
    <message>
        <source>There is not enough memory to go on searching.</source>
        <translation>No hay memoria suficiente para seguir buscando.</translation>
    </message>
    <message>
        <source>There is no symmetry &quot;%1&quot;. These exist: %2.</source>
        <translation>No existe la simetría «%1». Existen estas: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a root, which is 1 to 100 ASCII characters with no blanks.</source>
        <translation>«%1» no puede ser una raíz, que tiene de 1 a 100 caracteres ASCII sin espacios.</translation>
    </message>
    <message>
        <source>Only a rule of cells can be searched.</source>
        <translation>Solo se puede buscar en una regla de células.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Drag: select a rectangle  ·  Double-click: select an object, and click on for more  ·  Shift: add</source>
        <translation>Arrastrar: seleccionar un rectángulo  ·  Doble clic: un objeto, y más con cada clic  ·  Mayús: añadir</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>&amp;Selection</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select Ob&amp;ject at Pointer</source>
        <translation>Seleccionar el ob&amp;jeto bajo el puntero</translation>
    </message>
    <message>
        <source>&amp;Shrink to Fit</source>
        <translation>&amp;Ajustar al contenido</translation>
    </message>
    <message>
        <source>Shrink to Fit</source>
        <translation>Ajustar al contenido</translation>
    </message>
    <message>
        <source>&amp;Clear Inside</source>
        <translation>&amp;Borrar el interior</translation>
    </message>
    <message>
        <source>Clear Inside</source>
        <translation>Borrar el interior</translation>
    </message>
    <message>
        <source>Clear &amp;Outside</source>
        <translation>Borrar el e&amp;xterior</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Borrar el exterior</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>&amp;Invertir</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Save Selection to &amp;Library…</source>
        <translation>&amp;Guardar la selección en la biblioteca…</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Rotate Anticlock&amp;wise</source>
        <translation>Girar a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>Girar a la de&amp;recha</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>&amp;Empujar</translation>
    </message>
    <message>
        <source>Nudge &amp;Left</source>
        <translation>Empujar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Nudge &amp;Right</source>
        <translation>Empujar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Nudge &amp;Up</source>
        <translation>Empujar hacia &amp;arriba</translation>
    </message>
    <message>
        <source>Nudge &amp;Down</source>
        <translation>Empujar hacia a&amp;bajo</translation>
    </message>
    <message>
        <source>Nudge 10 Cells Left</source>
        <translation>Empujar 10 células a la izquierda</translation>
    </message>
    <message>
        <source>Nudge 10 Cells Right</source>
        <translation>Empujar 10 células a la derecha</translation>
    </message>
    <message>
        <source>Nudge 10 Cells Up</source>
        <translation>Empujar 10 células hacia arriba</translation>
    </message>
    <message>
        <source>Nudge 10 Cells Down</source>
        <translation>Empujar 10 células hacia abajo</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Colocar</translation>
    </message>
    <message>
        <source>D&amp;eselect</source>
        <translation>&amp;Deseleccionar</translation>
    </message>
    <message>
        <source>Paste &amp;Mode</source>
        <translation>Modo de pe&amp;gado</translation>
    </message>
    <message>
        <source>Paste with &amp;OR</source>
        <translation>Pegar con &amp;OR</translation>
    </message>
    <message>
        <source>Paste with &amp;XOR</source>
        <translation>Pegar con &amp;XOR</translation>
    </message>
    <message>
        <source>Paste and Over&amp;write</source>
        <translation>Pegar y &amp;sustituir</translation>
    </message>
    <message>
        <source>&amp;Next Paste Mode</source>
        <translation>&amp;Modo de pegado siguiente</translation>
    </message>
    <message>
        <source>Put &amp;Back</source>
        <translation>&amp;Devolver</translation>
    </message>
    <message>
        <source>Advance Selection</source>
        <translation>Ava&amp;nzar la selección</translation>
    </message>
    <message>
        <source>Keep Parit&amp;y</source>
        <translation>Mantener la &amp;paridad</translation>
    </message>
    <message>
        <source>Where the rule minds even and odd positions or generations, pastes and moves keep them</source>
        <translation>Si la regla distingue posiciones o generaciones pares e impares, se mantienen al pegar y mover</translation>
    </message>
    <message>
        <source>Slide a Ship &amp;Forwards</source>
        <translation>Deslizar una nave hacia delante</translation>
    </message>
    <message>
        <source>Slide a Ship &amp;Backwards</source>
        <translation>Deslizar una nave hacia atrás</translation>
    </message>
    <message>
        <source>Wind Selection Bac&amp;k</source>
        <translation>Rebobinar la selección</translation>
    </message>
</context>
<context>
    <name>SelectionDisplay</name>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1, %2 alive</source>
        <translation>%1, vivas: %2</translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Edit Name</source>
        <translation>Editar el nombre</translation>
    </message>
    <message>
        <source>Edit Author</source>
        <translation>Editar el autor</translation>
    </message>
    <message>
        <source>Edit Comments</source>
        <translation>Editar los comentarios</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Put Back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Recovered Edits</source>
        <translation>Cambios recuperados</translation>
    </message>
    <message>
        <source>Step Back to Generation %1</source>
        <translation>Retroceder a la generación %1</translation>
    </message>
    <message>
        <source>Run to Generation %1</source>
        <translation>Ejecutar hasta la generación %1</translation>
    </message>
</context>
<context>
    <name>Shader</name>
    <message>
        <source>The graphics driver could not compile %1: %2</source>
        <translation>El controlador gráfico no ha podido compilar %1: %2</translation>
    </message>
    <message>
        <source>The graphics device has stopped working.</source>
        <translation>El dispositivo gráfico ha dejado de funcionar.</translation>
    </message>
    <message>
        <source>The graphics driver gave no OpenGL 3.3 context.</source>
        <translation>El controlador gráfico no ha dado un contexto de OpenGL 3.3.</translation>
    </message>
    <message>
        <source>The shader engine needs a plain torus, or a grid with four dead edges.</source>
        <translation>El motor de shaders necesita un toro simple o una cuadrícula con cuatro bordes muertos.</translation>
    </message>
    <message>
        <source>The shader engine runs ranges up to %1.</source>
        <translation>El motor de shaders admite alcances de hasta %1.</translation>
    </message>
    <message>
        <source>A grid of %1 by %2 is too large for the shader engine.</source>
        <translation>Una cuadrícula de %1 por %2 es demasiado grande para el motor de shaders.</translation>
    </message>
    <message>
        <source>The shader engine cannot run %1. It runs no rule tables or Margolus rules, and with a range only squares, diamonds and circles.</source>
        <translation>El motor de shaders no puede ejecutar %1. No admite tablas de reglas ni reglas de Margolus y, con alcance, solo cuadrados, rombos y círculos.</translation>
    </message>
</context>
<context>
    <name>ShortcutEditor</name>
    <message>
        <source>Search by command, menu or key</source>
        <translation>Buscar por orden, menú o tecla</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Ca&amp;mbiar</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Aña&amp;dir</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Re&amp;iniciar</translation>
    </message>
    <message>
        <source>R&amp;eset All…</source>
        <translation>Restablecer &amp;todo…</translation>
    </message>
    <message>
        <source>Reset every shortcut?</source>
        <translation>¿Restablecer todos los atajos?</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>Se olvidarán las teclas que haya elegido.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>&amp;Keep Only Here</source>
        <translation>Conservar &amp;solo aquí</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Press the keys for “%1”, or Esc to leave it as it is.</source>
        <translation>Pulse las teclas para «%1», o Esc para dejarlo como está.</translation>
    </message>
    <message>
        <source>“%1” has the same keys as %2. They do nothing while they are shared.</source>
        <translation>«%1» tiene las mismas teclas que %2. No hacen nada mientras se compartan.</translation>
    </message>
    <message>
        <source>These have keys in conflict: %1.</source>
        <translation>Estas órdenes tienen teclas en conflicto: %1.</translation>
    </message>
    <message>
        <source>Choose a command and press Enter, then its new keys.</source>
        <translation>Elija una orden y pulse Intro, y después sus nuevas teclas.</translation>
    </message>
    <message>
        <source>Use &amp;Golly&apos;s Keys</source>
        <translation>Usar las teclas de &amp;Golly</translation>
    </message>
    <message>
        <source>Enter plays, Space and Tab step, and so on. Reset All brings Vivarium&apos;s keys back.</source>
        <translation>Intro reproduce, Espacio y Tab avanzan, etc. «Restablecer todo» devuelve las teclas de Vivarium.</translation>
    </message>
    <message>
        <source>Golly&apos;s keys are in use. The commands whose keys have changed are bold in the list.</source>
        <translation>Se usan las teclas de Golly. Las órdenes con teclas cambiadas están en negrita en la lista.</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>There is not enough memory for this edit.</source>
        <translation>No hay memoria suficiente para este cambio.</translation>
    </message>
    <message>
        <source>The shader engine does not work, so cells are stepped on the processor.</source>
        <translation>El motor de shaders no funciona, así que las células se calculan en el procesador.</translation>
    </message>
</context>
<context>
    <name>SpeedControl</name>
    <message>
        <source>%L1 gen/s</source>
        <translation>%L1 gen/s</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>Accelerating</source>
        <translation>Acelerando</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rápi&amp;do</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation>%L1 pasos/s</translation>
    </message>
    <message>
        <source>Speed, in steps a second</source>
        <translation>Velocidad, en pasos por segundo</translation>
    </message>
</context>
<context>
    <name>SplitView</name>
    <message>
        <source>&amp;Split the View</source>
        <translation>&amp;Dividir la vista</translation>
    </message>
    <message>
        <source>Link the Tabs&apos; &amp;Cameras</source>
        <translation>Enlazar las &amp;cámaras de las pestañas</translation>
    </message>
    <message>
        <source>Link the Tabs&apos; &amp;Runs</source>
        <translation>Enlazar las &amp;ejecuciones de las pestañas</translation>
    </message>
    <message>
        <source>Split View</source>
        <translation>Vista dividida</translation>
    </message>
    <message>
        <source>Show the Next &amp;Tab Beside This</source>
        <translation>&amp;Mostrar al lado la pestaña siguiente</translation>
    </message>
    <message>
        <source>&amp;Work on the Other Side</source>
        <translation>&amp;Trabajar en el otro lado</translation>
    </message>
    <message>
        <source>Show in Split View</source>
        <translation>Mostrar en vista dividida</translation>
    </message>
    <message>
        <source>Second view</source>
        <translation>Segunda vista</translation>
    </message>
    <message>
        <source>No other pattern is open.</source>
        <translation>No hay otro patrón abierto.</translation>
    </message>
    <message>
        <source>%1: click to work here</source>
        <translation>%1: haga clic para trabajar aquí</translation>
    </message>
    <message>
        <source>%1, generation %2</source>
        <translation>%1, generación %2</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Click: stamp what was last copied  ·  %1 %2: flip  ·  %3 %4: turn</source>
        <translation>Clic: estampar lo último copiado  ·  %1 %2: voltear  ·  %3 %4: girar</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Sello</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>Soup</source>
        <translation>Sopa</translation>
    </message>
</context>
<context>
    <name>StatePicker</name>
    <message>
        <source>State to draw</source>
        <translation>Estado que dibujar</translation>
    </message>
    <message>
        <source>Draw Next State</source>
        <translation>Dibujar el estado siguiente</translation>
    </message>
    <message>
        <source>Draw Previous State</source>
        <translation>Dibujar el estado anterior</translation>
    </message>
    <message>
        <source>State to Draw</source>
        <translation>Estado que dibujar</translation>
    </message>
    <message>
        <source>Draw State %1</source>
        <translation>Dibujar el estado %1</translation>
    </message>
</context>
<context>
    <name>StatePointer</name>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Draw the State at the Pointer</source>
        <translation>Dibujar el estado bajo el puntero</translation>
    </message>
</context>
<context>
    <name>States</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>live</source>
        <translation>viva</translation>
    </message>
    <message>
        <source>once live</source>
        <translation>antes viva</translation>
    </message>
    <message>
        <source>marked live</source>
        <translation>marcada viva</translation>
    </message>
    <message>
        <source>marked dead</source>
        <translation>marcada muerta</translation>
    </message>
    <message>
        <source>start live</source>
        <translation>viva inicial</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>barrier live</source>
        <translation>barrera viva</translation>
    </message>
    <message>
        <source>barrier dead</source>
        <translation>barrera muerta</translation>
    </message>
    <message>
        <source>second live</source>
        <translation>viva, segunda clase</translation>
    </message>
    <message>
        <source>second trail</source>
        <translation>rastro, segunda clase</translation>
    </message>
    <message>
        <source>third live</source>
        <translation>viva, tercera clase</translation>
    </message>
    <message>
        <source>third trail</source>
        <translation>rastro, tercera clase</translation>
    </message>
    <message>
        <source>white live</source>
        <translation>viva blanca</translation>
    </message>
    <message>
        <source>fading label</source>
        <translation>rótulo que se borra</translation>
    </message>
    <message>
        <source>orange live</source>
        <translation>viva naranja</translation>
    </message>
    <message>
        <source>fuse label</source>
        <translation>rótulo de mecha</translation>
    </message>
    <message>
        <source>pink live</source>
        <translation>viva rosa</translation>
    </message>
    <message>
        <source>cycling label 1</source>
        <translation>rótulo cíclico 1</translation>
    </message>
    <message>
        <source>cyan live</source>
        <translation>viva cian</translation>
    </message>
    <message>
        <source>cycling label 2</source>
        <translation>rótulo cíclico 2</translation>
    </message>
    <message>
        <source>lime live</source>
        <translation>viva lima</translation>
    </message>
    <message>
        <source>cycling label 3</source>
        <translation>rótulo cíclico 3</translation>
    </message>
    <message>
        <source>violet live</source>
        <translation>viva violeta</translation>
    </message>
    <message>
        <source>waking label</source>
        <translation>rótulo que despierta</translation>
    </message>
    <message>
        <source>sand live</source>
        <translation>viva arena</translation>
    </message>
    <message>
        <source>killer, on</source>
        <translation>letal, encendida</translation>
    </message>
    <message>
        <source>killer, off</source>
        <translation>letal, apagada</translation>
    </message>
    <message>
        <source>always on</source>
        <translation>siempre encendida</translation>
    </message>
    <message>
        <source>always off</source>
        <translation>siempre apagada</translation>
    </message>
    <message>
        <source>flashing killer, on</source>
        <translation>letal intermitente, encendida</translation>
    </message>
    <message>
        <source>flashing killer, off</source>
        <translation>letal intermitente, apagada</translation>
    </message>
    <message>
        <source>parent, on</source>
        <translation>madre, encendida</translation>
    </message>
    <message>
        <source>parent, off</source>
        <translation>madre, apagada</translation>
    </message>
    <message>
        <source>flashing, on</source>
        <translation>intermitente, encendida</translation>
    </message>
    <message>
        <source>flashing, off</source>
        <translation>intermitente, apagada</translation>
    </message>
    <message>
        <source>flashing parent, on</source>
        <translation>madre intermitente, encendida</translation>
    </message>
    <message>
        <source>flashing parent, off</source>
        <translation>madre intermitente, apagada</translation>
    </message>
    <message>
        <source>toggler</source>
        <translation>conmutadora</translation>
    </message>
    <message>
        <source>catalyst</source>
        <translation>catalizador</translation>
    </message>
    <message>
        <source>killing catalyst</source>
        <translation>catalizador letal</translation>
    </message>
    <message>
        <source>on for dead cells</source>
        <translation>viva para las muertas</translation>
    </message>
    <message>
        <source>on for live cells</source>
        <translation>viva para las vivas</translation>
    </message>
    <message>
        <source>flashing, on for dead cells</source>
        <translation>intermitente, viva para las muertas</translation>
    </message>
    <message>
        <source>flashing, on for live cells</source>
        <translation>intermitente, viva para las vivas</translation>
    </message>
    <message>
        <source>building</source>
        <translation>en obra</translation>
    </message>
    <message>
        <source>building 0</source>
        <translation>en obra 0</translation>
    </message>
    <message>
        <source>building 1</source>
        <translation>en obra 1</translation>
    </message>
    <message>
        <source>building 00</source>
        <translation>en obra 00</translation>
    </message>
    <message>
        <source>building 01</source>
        <translation>en obra 01</translation>
    </message>
    <message>
        <source>building 10</source>
        <translation>en obra 10</translation>
    </message>
    <message>
        <source>building 11</source>
        <translation>en obra 11</translation>
    </message>
    <message>
        <source>building 000</source>
        <translation>en obra 000</translation>
    </message>
    <message>
        <source>ordinary east</source>
        <translation>este, ordinaria</translation>
    </message>
    <message>
        <source>ordinary north</source>
        <translation>norte, ordinaria</translation>
    </message>
    <message>
        <source>ordinary west</source>
        <translation>oeste, ordinaria</translation>
    </message>
    <message>
        <source>ordinary south</source>
        <translation>sur, ordinaria</translation>
    </message>
    <message>
        <source>excited ordinary east</source>
        <translation>este, ordinaria excitada</translation>
    </message>
    <message>
        <source>excited ordinary north</source>
        <translation>norte, ordinaria excitada</translation>
    </message>
    <message>
        <source>excited ordinary west</source>
        <translation>oeste, ordinaria excitada</translation>
    </message>
    <message>
        <source>excited ordinary south</source>
        <translation>sur, ordinaria excitada</translation>
    </message>
    <message>
        <source>special east</source>
        <translation>este, especial</translation>
    </message>
    <message>
        <source>special north</source>
        <translation>norte, especial</translation>
    </message>
    <message>
        <source>special west</source>
        <translation>oeste, especial</translation>
    </message>
    <message>
        <source>special south</source>
        <translation>sur, especial</translation>
    </message>
    <message>
        <source>excited special east</source>
        <translation>este, especial excitada</translation>
    </message>
    <message>
        <source>excited special north</source>
        <translation>norte, especial excitada</translation>
    </message>
    <message>
        <source>excited special west</source>
        <translation>oeste, especial excitada</translation>
    </message>
    <message>
        <source>excited special south</source>
        <translation>sur, especial excitada</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>nudo</translation>
    </message>
    <message>
        <source>junction, fires next</source>
        <translation>nudo, dispara después</translation>
    </message>
    <message>
        <source>junction, fires now</source>
        <translation>nudo, dispara ahora</translation>
    </message>
    <message>
        <source>junction, fires twice</source>
        <translation>nudo, dispara dos veces</translation>
    </message>
    <message>
        <source>crossing, across</source>
        <translation>cruce horizontal</translation>
    </message>
    <message>
        <source>crossing, up or down</source>
        <translation>cruce vertical</translation>
    </message>
    <message>
        <source>crossing, both ways</source>
        <translation>cruce en ambos sentidos</translation>
    </message>
    <message>
        <source>background</source>
        <translation>fondo</translation>
    </message>
    <message>
        <source>live in a dead row</source>
        <translation>viva en fila muerta</translation>
    </message>
    <message>
        <source>dead in a live row</source>
        <translation>muerta en fila viva</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>muerta</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>viva</translation>
    </message>
    <message>
        <source>dying</source>
        <translation>moribunda</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
</context>
<context>
    <name>StatusFields</name>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Célula</translation>
    </message>
    <message>
        <source>%1, forced</source>
        <translation>%1, forzado</translation>
    </message>
    <message>
        <source>%1 (no ages)</source>
        <translation>%1 (sin edades)</translation>
    </message>
    <message>
        <source>HashLife skips generations, so cells are coloured by state, not by age.</source>
        <translation>HashLife se salta generaciones, así que las células se colorean por estado, no por edad.</translation>
    </message>
    <message>
        <source>%1 gen/s</source>
        <translation>%1 gen/s</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>%1 alive, or %2 with trails, marks and walls</source>
        <translation>%1 vivas, o %2 con estelas, marcas y muros</translation>
    </message>
    <message>
        <source>Pixels to cells</source>
        <translation>Píxeles a células</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
</context>
<context>
    <name>SymmetryControls</name>
    <message>
        <source>Draw with &amp;Symmetry</source>
        <translation>Dibujar con &amp;simetría</translation>
    </message>
    <message>
        <source>S&amp;ymmetry</source>
        <translation>S&amp;imetría</translation>
    </message>
    <message>
        <source>&amp;Centre Symmetry on Selection or Pointer</source>
        <translation>&amp;Centrar la simetría en la selección o el puntero</translation>
    </message>
    <message>
        <source>No Symmetry</source>
        <translation>Sin simetría</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Reflejar izquierda y derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Reflejar arriba y abajo</translation>
    </message>
    <message>
        <source>Mirror Both Ways</source>
        <translation>Reflejar en ambos sentidos</translation>
    </message>
    <message>
        <source>Mirror Diagonally</source>
        <translation>Reflejar en diagonal</translation>
    </message>
    <message>
        <source>Two-Fold Rotation</source>
        <translation>Rotación de orden dos</translation>
    </message>
    <message>
        <source>Four-Fold Rotation</source>
        <translation>Rotación de orden cuatro</translation>
    </message>
    <message>
        <source>All Eight Ways</source>
        <translation>Las ocho orientaciones</translation>
    </message>
    <message>
        <source>Three-Fold Rotation</source>
        <translation>Giro de orden tres</translation>
    </message>
    <message>
        <source>Six-Fold Rotation</source>
        <translation>Giro de orden seis</translation>
    </message>
    <message>
        <source>All Twelve Ways</source>
        <translation>Las doce direcciones</translation>
    </message>
</context>
<context>
    <name>Tasks</name>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>El equipo se ha quedado sin memoria.</translation>
    </message>
</context>
<context>
    <name>TileEngine</name>
    <message>
        <source>The pattern reaches too far from the origin for the tile engine.</source>
        <translation>El patrón se aleja demasiado del origen para el motor de teselas.</translation>
    </message>
    <message>
        <source>The tile engine needs more than its %1 MB of memory for this pattern.</source>
        <translation>El motor de teselas necesita más de sus %1 MB de memoria para este patrón.</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>El equipo se ha quedado sin memoria.</translation>
    </message>
</context>
<context>
    <name>TimeCommands</name>
    <message>
        <source>That is not a whole number up to 2^%1.</source>
        <translation>No es un número entero hasta 2^%1.</translation>
    </message>
    <message>
        <source>&amp;Go to Generation…</source>
        <translation>Ir a la &amp;generación…</translation>
    </message>
    <message>
        <source>Set Generation…</source>
        <translation>Fijar la generación…</translation>
    </message>
    <message>
        <source>Run Until It Settles</source>
        <translation>Ejecutar hasta que se estabilice</translation>
    </message>
    <message>
        <source>The pattern has settled at generation %1. Generations run: %2.</source>
        <translation>El patrón se ha estabilizado en la generación %1. Generaciones ejecutadas: %2.</translation>
    </message>
    <message>
        <source>Run Until the Selection Changes</source>
        <translation>Ejecutar hasta que cambie la selección</translation>
    </message>
    <message>
        <source>The selection has changed at generation %1. Generations run: %2.</source>
        <translation>La selección ha cambiado en la generación %1. Generaciones ejecutadas: %2.</translation>
    </message>
    <message>
        <source>Step Size</source>
        <translation>Tamaño del paso</translation>
    </message>
    <message>
        <source>&amp;Set Step Size…</source>
        <translation>&amp;Fijar el tamaño del paso…</translation>
    </message>
    <message>
        <source>&amp;Double the Step</source>
        <translation>&amp;Duplicar el paso</translation>
    </message>
    <message>
        <source>&amp;Halve the Step</source>
        <translation>Reducir el paso a la &amp;mitad</translation>
    </message>
    <message>
        <source>&amp;Ten Times the Step</source>
        <translation>Multiplicar el paso por d&amp;iez</translation>
    </message>
    <message>
        <source>&amp;A Tenth of the Step</source>
        <translation>Un dé&amp;cimo del paso</translation>
    </message>
    <message>
        <source>Steps of &amp;One Generation</source>
        <translation>Pasos de &amp;una generación</translation>
    </message>
    <message>
        <source>This run goes back only to generation %1.</source>
        <translation>Esta ejecución solo retrocede hasta la generación %1.</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generación %1</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Ir a la generación</translation>
    </message>
    <message>
        <source>&amp;Generation (now %1):</source>
        <translation>&amp;Generación (ahora %1):</translation>
    </message>
    <message>
        <source>Such as 5000, 1e9, 2^64 or 3*11040; +100 or -4 count from now.</source>
        <translation>Por ejemplo 5000, 1e9, 2^64 o 3*11040; +100 o -4 cuentan desde ahora.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Generations count from 0.</source>
        <translation>Las generaciones se cuentan desde 0.</translation>
    </message>
    <message>
        <source>This rule treats odd and even generations differently, so the number must stay odd or even.</source>
        <translation>Esta regla trata distinto las generaciones pares e impares, así que el número debe seguir siendo par o impar.</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>Fijar la generación</translation>
    </message>
    <message>
        <source>Only the number changes. The cells stay as they are.</source>
        <translation>Solo cambia el número. Las células quedan como están.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>That is not a whole number from 1 to 2^%1.</source>
        <translation>No es un número entero de 1 a 2^%1.</translation>
    </message>
    <message>
        <source>Generations a step: %1</source>
        <translation>Generaciones por paso: %1</translation>
    </message>
    <message>
        <source>&amp;Generations a step (now %1):</source>
        <translation>&amp;Generaciones por paso (ahora %1):</translation>
    </message>
    <message>
        <source>For stepping and playing. Such as 11040, 2^10 or 1e6.</source>
        <translation>Para avanzar y reproducir. Por ejemplo 11040, 2^10 o 1e6.</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>Mirando por adelantado</translation>
    </message>
</context>
<context>
    <name>TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to any generation of this run</source>
        <translation>Arrastre a cualquier generación de esta ejecución</translation>
    </message>
    <message>
        <source>Scrub the Ti&amp;meline</source>
        <translation>Recorrer la línea de &amp;tiempo</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generación %1</translation>
    </message>
</context>
<context>
    <name>ToolSet</name>
    <message>
        <source>Fill Rectan&amp;gles</source>
        <translation>Rellenar rectán&amp;gulos</translation>
    </message>
    <message>
        <source>L&amp;ine</source>
        <translation>Lí&amp;nea</translation>
    </message>
    <message>
        <source>Rect&amp;angle</source>
        <translation>Rectáng&amp;ulo</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Seleccionar</translation>
    </message>
    <message>
        <source>Sta&amp;mp</source>
        <translation>S&amp;ello</translation>
    </message>
    <message>
        <source>Pa&amp;n</source>
        <translation>M&amp;ano</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>&amp;Lápiz</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Rellenar zona</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Regla de medir</translation>
    </message>
    <message>
        <source>Labels, Arrows and Boxes</source>
        <translation>Etiquetas, flechas y recuadros</translation>
    </message>
</context>
<context>
    <name>UndoControls</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Re&amp;hacer</translation>
    </message>
    <message>
        <source>&amp;Undo Run</source>
        <translation>&amp;Deshacer: Ejecución</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>Re&amp;hacer: %1</translation>
    </message>
</context>
<context>
    <name>ViewControls</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>Encua&amp;drar</translation>
    </message>
    <message>
        <source>One Cell a Pi&amp;xel</source>
        <translation>Una célula por pí&amp;xel</translation>
    </message>
    <message>
        <source>P&amp;an</source>
        <translation>Despla&amp;zar</translation>
    </message>
    <message>
        <source>Pan &amp;Left</source>
        <translation>Desplazar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Pan &amp;Right</source>
        <translation>Desplazar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Pan &amp;Up</source>
        <translation>Desplazar hacia &amp;arriba</translation>
    </message>
    <message>
        <source>Pan &amp;Down</source>
        <translation>Desplazar hacia a&amp;bajo</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>Ajustar a la selección</translation>
    </message>
</context>
<context>
    <name>WhyView</name>
    <message>
        <source>Why? Show Births and Deaths</source>
        <translation>¿Por qué? Mostrar nacimientos y muertes</translation>
    </message>
    <message>
        <source>explain neighbours count</source>
        <translation>explicar vecinas contar</translation>
    </message>
    <message>
        <source>Pause, or slow down, to see why cells live and die.</source>
        <translation>Pause o vaya más despacio para ver por qué viven y mueren las células.</translation>
    </message>
    <message>
        <source>Green cells are born next, and red ones die. Point at a cell to see why.</source>
        <translation>Las células verdes van a nacer y las rojas a morir. Señale una para ver por qué.</translation>
    </message>
    <message>
        <source>Zoom in to see why cells live and die.</source>
        <translation>Acerque la vista para ver por qué viven y mueren las células.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>WorkMonitor</name>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>In “%1”: %2</source>
        <translation>En «%1»: %2</translation>
    </message>
    <message>
        <source>%1 Run &gt; Engine &gt; Automatic picks an engine that can run it.</source>
        <translation>%1 «Ejecutar &gt; Motor &gt; Automático» elige un motor capaz de ejecutarlo.</translation>
    </message>
    <message>
        <source>%1 Edit &gt; Preferences sets the engine&apos;s memory for tabs that you open afterwards.</source>
        <translation>%1 En Editar &gt; Preferencias se ajusta la memoria del motor para las pestañas que se abran después.</translation>
    </message>
</context>
<context>
    <name>vivarium::AnalysisPanel</name>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Search Ten Times as Far</source>
        <translation>Buscar diez veces más lejos</translation>
    </message>
</context>
<context>
    <name>vivarium::ArchiveDialog</name>
    <message>
        <source>Open from a Zip File</source>
        <translation>Abrir desde un archivo zip</translation>
    </message>
    <message>
        <source>%1 (script)</source>
        <translation>%1 (script)</translation>
    </message>
    <message>
        <source>%1 (text)</source>
        <translation>%1 (texto)</translation>
    </message>
    <message>
        <source>Files in the zip file</source>
        <translation>Archivos del zip</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Texto del archivo</translation>
    </message>
    <message>
        <source>Choose what to open from %1. Nothing is unpacked into your folders.</source>
        <translation>Elija qué abrir de %1. No se descomprime nada en sus carpetas.</translation>
    </message>
</context>
<context>
    <name>vivarium::BlockEditor</name>
    <message>
        <source>What each block becomes</source>
        <translation>En qué se convierte cada bloque</translation>
    </message>
</context>
<context>
    <name>vivarium::Canvas</name>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
</context>
<context>
    <name>vivarium::CollisionPreview</name>
    <message>
        <source>Collision Pre&amp;view</source>
        <translation>Vista &amp;previa de la colisión</translation>
    </message>
    <message>
        <source>Preview Distance</source>
        <translation>Distancia de la vista previa</translation>
    </message>
    <message>
        <source>Preview &amp;Later</source>
        <translation>Vista previa más &amp;tarde</translation>
    </message>
    <message>
        <source>Preview &amp;Sooner</source>
        <translation>Vista previa más &amp;pronto</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>calculando…</translation>
    </message>
    <message>
        <source>%1 alive</source>
        <translation>vivas: %1</translation>
    </message>
</context>
<context>
    <name>vivarium::ColourRamp</name>
    <message>
        <source>The colours of a cell, from newborn to old</source>
        <translation>Los colores de una célula, de recién nacida a vieja</translation>
    </message>
    <message>
        <source>newborn</source>
        <translation>nueva</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>viva</translation>
    </message>
    <message>
        <source>%1 generations old</source>
        <translation>%1 generaciones</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>muerta</translation>
    </message>
</context>
<context>
    <name>vivarium::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>Buscar órdenes</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>Escriba el nombre de una orden</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Ninguna orden coincide.</translation>
    </message>
    <message>
        <source>This command has nothing to work on now.</source>
        <translation>Ahora esta orden no tiene sobre qué actuar.</translation>
    </message>
    <message>
        <source>Enter runs the command, and Esc closes.</source>
        <translation>Intro ejecuta la orden y Esc cierra.</translation>
    </message>
</context>
<context>
    <name>vivarium::CountToggles</name>
    <message>
        <source>Birth at %1</source>
        <translation>Nacimiento con %1</translation>
    </message>
    <message>
        <source>Survival at %1</source>
        <translation>Supervivencia con %1</translation>
    </message>
    <message>
        <source>Only in some arrangements</source>
        <translation>Solo en algunas disposiciones</translation>
    </message>
</context>
<context>
    <name>vivarium::CreaturePage</name>
    <message>
        <source>Search creatures</source>
        <translation>Buscar criaturas</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Criaturas</translation>
    </message>
    <message>
        <source>Double-click a creature to open it, or drag it into the world.</source>
        <translation>Haga doble clic en una criatura para abrirla, o arrástrela al mundo.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluidas</translation>
    </message>
</context>
<context>
    <name>vivarium::DiscoverPage</name>
    <message>
        <source>Boldness</source>
        <translation>Audacia</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Breed from It</source>
        <translation>Criar a partir de ella</translation>
    </message>
    <message>
        <source>Tries many small changes to this creature&apos;s rule, and shows those that live.</source>
        <translation>Prueba muchos cambios pequeños en la regla de esta criatura y muestra las que viven.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>This creature</source>
        <translation>Esta criatura</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>How far the parameters may change</source>
        <translation>Cuánto pueden cambiar los parámetros</translation>
    </message>
    <message>
        <source>The same creature and seed give the same survivors</source>
        <translation>La misma criatura y la misma semilla dan las mismas supervivientes</translation>
    </message>
    <message>
        <source>Search again, from the survivor that is chosen</source>
        <translation>Buscar de nuevo a partir de la superviviente elegida</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>Supervivientes</translation>
    </message>
    <message>
        <source>Tried: %L1. Kinds that live: %L2. Click one to open it.</source>
        <translation>Intentos: %L1. Tipos que viven: %L2. Haga clic en uno para abrirlo.</translation>
    </message>
    <message>
        <source>Find %1-%2</source>
        <translation>Hallazgo %1-%2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Descubrir</translation>
    </message>
</context>
<context>
    <name>vivarium::Document</name>
    <message>
        <source>Reading the cells</source>
        <translation>Leyendo las células</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>Pausando</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Avanzando</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Cargando</translation>
    </message>
</context>
<context>
    <name>vivarium::ExportDialog</name>
    <message>
        <source>Seamless &amp;loop of one period</source>
        <translation>&amp;Bucle continuo de un periodo</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Generations a frame</source>
        <translation>Generaciones por fotograma</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Whole grid</source>
        <translation>Toda la cuadrícula</translation>
    </message>
    <message>
        <source>Whole pattern</source>
        <translation>Todo el patrón</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>%1 pixels a cell</source>
        <translation>%1 píxeles por célula</translation>
    </message>
    <message>
        <source>1 pixel a cell</source>
        <translation>1 píxel por célula</translation>
    </message>
    <message>
        <source>%1 cells a pixel</source>
        <translation>%1 células por píxel</translation>
    </message>
    <message>
        <source>Seamless loop</source>
        <translation>Bucle continuo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>Á&amp;rea</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>&amp;Zoom</translation>
    </message>
    <message>
        <source>F&amp;rames</source>
        <translation>F&amp;otogramas</translation>
    </message>
    <message>
        <source>&amp;Generations a frame</source>
        <translation>&amp;Generaciones por fotograma</translation>
    </message>
    <message>
        <source>Frames a &amp;second</source>
        <translation>Fotogramas por &amp;segundo</translation>
    </message>
    <message>
        <source>Looking for the period…</source>
        <translation>Buscando el periodo…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 píxeles</translation>
    </message>
    <message>
        <source>A loop of period %L1, lasting %L2 s</source>
        <translation>Un bucle de periodo %L1, que dura %L2 s</translation>
    </message>
    <message>
        <source>Lasting %L1 s</source>
        <translation>Dura %L1 s</translation>
    </message>
    <message>
        <source>La&amp;bels, arrows and boxes</source>
        <translation>E&amp;tiquetas, flechas y recuadros</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>For an oscillator, a gun, or a spaceship, which the picture follows.</source>
        <translation>Para un oscilador, un cañón o una nave, a la que la imagen sigue.</translation>
    </message>
    <message>
        <source>As the area needs</source>
        <translation>Según la zona</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Esta pantalla</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Otro tamaño</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>S&amp;ize</source>
        <translation>Ta&amp;maño</translation>
    </message>
    <message>
        <source>It starts at generation %1, where the pattern begins to repeat.</source>
        <translation>Empieza en la generación %1, cuando el patrón comienza a repetirse.</translation>
    </message>
    <message>
        <source>The gun is run first, until what it fires reaches the edge, so that the loop has no jump.</source>
        <translation>El cañón se ejecuta primero, hasta que lo que dispara llega al borde, para que el bucle no dé saltos.</translation>
    </message>
</context>
<context>
    <name>vivarium::FieldBar</name>
    <message>
        <source>Brush radius</source>
        <translation>Radio del pincel</translation>
    </message>
    <message>
        <source>Angle in degrees</source>
        <translation>Ángulo en grados</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Brush strength</source>
        <translation>Intensidad del pincel</translation>
    </message>
    <message>
        <source>Channel to paint</source>
        <translation>Canal en el que pintar</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Todos los canales</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
</context>
<context>
    <name>vivarium::FieldDocument</name>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Ir a la generación</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Avanzando</translation>
    </message>
</context>
<context>
    <name>vivarium::FieldExportDialog</name>
    <message>
        <source>F&amp;ollow the creature</source>
        <translation>Se&amp;guir a la criatura</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>&amp;Width in pixels:</source>
        <translation>&amp;Ancho en píxeles:</translation>
    </message>
    <message>
        <source>&amp;Height in pixels:</source>
        <translation>A&amp;lto en píxeles:</translation>
    </message>
    <message>
        <source>Cells &amp;across:</source>
        <translation>Cél&amp;ulas a lo ancho:</translation>
    </message>
    <message>
        <source>F&amp;rames:</source>
        <translation>F&amp;otogramas:</translation>
    </message>
    <message>
        <source>&amp;Steps a frame:</source>
        <translation>&amp;Pasos por fotograma:</translation>
    </message>
    <message>
        <source>Fra&amp;mes a second:</source>
        <translation>Fotogramas por &amp;segundo:</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>vivarium::FieldView</name>
    <message>
        <source>Continuous world</source>
        <translation>Mundo continuo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
</context>
<context>
    <name>vivarium::FilmPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>vivarium::GridEditor</name>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Unbounded plane</source>
        <translation>Plano ilimitado</translation>
    </message>
    <message>
        <source>The world has no edges.</source>
        <translation>El mundo no tiene bordes.</translation>
    </message>
    <message>
        <source>Dead edges</source>
        <translation>Bordes muertos</translation>
    </message>
    <message>
        <source>Nothing lives beyond the edges.</source>
        <translation>Nada vive más allá de los bordes.</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Toro</translation>
    </message>
    <message>
        <source>Each edge is joined to the opposite one.</source>
        <translation>Cada borde se une al opuesto.</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Botella de Klein</translation>
    </message>
    <message>
        <source>One pair of edges is joined back to front.</source>
        <translation>Un par de bordes se une al revés.</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>Plano proyectivo</translation>
    </message>
    <message>
        <source>Both pairs of edges are joined back to front.</source>
        <translation>Ambos pares de bordes se unen al revés.</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Top joins left, and bottom joins right.</source>
        <translation>Arriba se une con la izquierda, y abajo con la derecha.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>at top and bottom</source>
        <translation>arriba y abajo</translation>
    </message>
    <message>
        <source>at left and right</source>
        <translation>a los lados</translation>
    </message>
    <message>
        <source>Shifted or twisted edges</source>
        <translation>Bordes desfasados o torcidos</translation>
    </message>
    <message>
        <source>The edges that are shifted, and on a Klein bottle twisted</source>
        <translation>Los bordes desfasados y, en una botella de Klein, torcidos</translation>
    </message>
    <message>
        <source>How far a cell moves along the edge as it crosses it</source>
        <translation>Cuánto se desplaza una célula por el borde al cruzarlo</translation>
    </message>
    <message>
        <source>Sha&amp;pe:</source>
        <translation>&amp;Forma:</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Tamaño:</translation>
    </message>
    <message>
        <source>Shift:</source>
        <translation>Desfase:</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Ilimitado</translation>
    </message>
</context>
<context>
    <name>vivarium::HaulKeeper</name>
    <message>
        <source>The haul could not be kept in “%1”. %2</source>
        <translation>No se pudo guardar la captura en «%1». %2</translation>
    </message>
    <message>
        <source>“%1” could not be opened. %2</source>
        <translation>No se pudo abrir «%1». %2</translation>
    </message>
</context>
<context>
    <name>vivarium::HaulModel</name>
    <message>
        <source>Still life, population %1</source>
        <translation>Vida estática, %1 células</translation>
    </message>
    <message>
        <source>Oscillator, period %1</source>
        <translation>Oscilador, periodo %1</translation>
    </message>
    <message>
        <source>Spaceship, period %1</source>
        <translation>Nave, periodo %1</translation>
    </message>
    <message>
        <source>Puffer or gun, period %1</source>
        <translation>Locomotora o cañón, periodo %1</translation>
    </message>
    <message>
        <source>Long-lived soup</source>
        <translation>Sopa longeva</translation>
    </message>
    <message>
        <source>Soup that dies late</source>
        <translation>Sopa que muere tarde</translation>
    </message>
    <message>
        <source>Soup that leaves much</source>
        <translation>Sopa que deja mucho</translation>
    </message>
    <message>
        <source>Endless growth</source>
        <translation>Crecimiento sin fin</translation>
    </message>
    <message>
        <source>Unidentified</source>
        <translation>Sin identificar</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>rare</source>
        <translation>raro</translation>
    </message>
    <message>
        <source>Once in %1 soups</source>
        <translation>Una vez cada %1 sopas</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
</context>
<context>
    <name>vivarium::HaulTable</name>
    <message>
        <source>Objects found</source>
        <translation>Objetos encontrados</translation>
    </message>
</context>
<context>
    <name>vivarium::IntervalEditor</name>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>o %1</translation>
    </message>
</context>
<context>
    <name>vivarium::LessonPage</name>
    <message>
        <source>Show Me</source>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, under which lessons have their texts.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>That is it.</source>
        <translation>Eso es.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Not there yet. Start Again sets this step up anew.</source>
        <translation>Todavía no. «Reiniciar» vuelve a preparar este paso.</translation>
    </message>
    <message>
        <source>This lesson&apos;s pattern is not in front. Start Again brings it back.</source>
        <translation>El patrón de esta lección no está en primer plano. «Reiniciar» lo recupera.</translation>
    </message>
</context>
<context>
    <name>vivarium::LibraryFilters</name>
    <message>
        <source>Any kind</source>
        <translation>Toda clase</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Any period</source>
        <translation>Todo periodo</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Any speed</source>
        <translation>Toda velocidad</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>vivarium::LibraryModel</name>
    <message>
        <source>Cannot be opened: %1</source>
        <translation>No se puede abrir: %1</translation>
    </message>
</context>
<context>
    <name>vivarium::LibraryPanel</name>
    <message>
        <source>Pattern library</source>
        <translation>Biblioteca de patrones</translation>
    </message>
    <message>
        <source>Search names, finders, comments</source>
        <translation>Buscar nombres, autores, comentarios</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Buscar en la biblioteca</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Library folders</source>
        <translation>Carpetas de la biblioteca</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>&amp;Añadir carpeta…</translation>
    </message>
    <message>
        <source>&amp;Remove This Folder from the Library</source>
        <translation>&amp;Quitar esta carpeta de la biblioteca</translation>
    </message>
    <message>
        <source>&amp;Show My Patterns in the File Manager</source>
        <translation>&amp;Mostrar mis patrones en el gestor de archivos</translation>
    </message>
    <message>
        <source>Add a Folder to the Library</source>
        <translation>Añadir una carpeta a la biblioteca</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Mis patrones</translation>
    </message>
    <message>
        <source>Golly&apos;s collection</source>
        <translation>Colección de Golly</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Todos los patrones</translation>
    </message>
    <message>
        <source>Patterns: %L1</source>
        <translation>Patrones: %L1</translation>
    </message>
    <message>
        <source>%1 (%L2 still to read)</source>
        <translation>%1 (%L2 por leer)</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>De %1.</translation>
    </message>
    <message>
        <source>Double-click a pattern to open it, or drag it onto the canvas to place it.</source>
        <translation>Haga doble clic en un patrón para abrirlo, o arrástrelo al lienzo para colocarlo.</translation>
    </message>
    <message>
        <source>Patterns that you save to the library appear here.</source>
        <translation>Aquí aparecen los patrones que guarde en la biblioteca.</translation>
    </message>
    <message>
        <source>About this pattern</source>
        <translation>Acerca de este patrón</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empiece aquí</translation>
    </message>
    <message>
        <source>Double-click a pattern to open it, or drag it onto the canvas to place it. The search and the list above have many more.</source>
        <translation>Haga doble clic en un patrón para abrirlo, o arrástrelo al lienzo. La búsqueda y la lista de arriba tienen muchos más.</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words, another category or other filters. Orbium and its kin are in File &gt; Lenia Creatures.</source>
        <translation>No hay coincidencias. Pruebe con menos palabras, otra categoría u otros filtros. Orbium y sus parientes están en Archivo &gt; Criaturas de Lenia.</translation>
    </message>
</context>
<context>
    <name>vivarium::LibraryView</name>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Press Enter to open a pattern, or drag it onto the canvas to place it.</source>
        <translation>Pulse Intro para abrir un patrón, o arrástrelo al lienzo para colocarlo.</translation>
    </message>
</context>
<context>
    <name>vivarium::LookChooser</name>
    <message>
        <source>Named look</source>
        <translation>Aspecto con nombre</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Save this look</source>
        <translation>Guardar este aspecto</translation>
    </message>
    <message>
        <source>Delete this look</source>
        <translation>Eliminar este aspecto</translation>
    </message>
    <message>
        <source>Save Look</source>
        <translation>Guardar el aspecto</translation>
    </message>
    <message>
        <source>My look</source>
        <translation>Mi aspecto</translation>
    </message>
    <message>
        <source>&amp;Name under which to keep these colours and shapes:</source>
        <translation>&amp;Nombre con el que guardar estos colores y formas:</translation>
    </message>
</context>
<context>
    <name>vivarium::LookPage</name>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Speed, in cells a step</source>
        <translation>Velocidad, en células por paso</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>El mundo</translation>
    </message>
    <message>
        <source>The potential</source>
        <translation>El potencial</translation>
    </message>
    <message>
        <source>The growth</source>
        <translation>El crecimiento</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Marea</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Smooth magnification</source>
        <translation>Ampliación suave</translation>
    </message>
</context>
<context>
    <name>vivarium::LookPanel</name>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Dead cells fade over this many generations.</source>
        <translation>Las células muertas se desvanecen durante estas generaciones.</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Líneas de cuadrícula</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Length of trails</source>
        <translation>Longitud de las estelas</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Newborn</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Viejas</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Estela</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redondo</translation>
    </message>
    <message>
        <source>Gapless</source>
        <translation>Sin huecos</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Brillo</translation>
    </message>
</context>
<context>
    <name>vivarium::ManualWindow</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
</context>
<context>
    <name>vivarium::NeighbourhoodPicker</name>
    <message>
        <source>Eight</source>
        <translation>Ocho</translation>
    </message>
    <message>
        <source>The eight cells that touch it (Moore)</source>
        <translation>Las ocho células que la tocan (Moore)</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Cuatro</translation>
    </message>
    <message>
        <source>The four cells that share a side with it (von Neumann)</source>
        <translation>Las cuatro células que comparten un lado con ella (von Neumann)</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>The six cells around it on a honeycomb</source>
        <translation>Las seis células que la rodean en un panal</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>The twelve triangles that touch it</source>
        <translation>Los doce triángulos que la tocan</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>A shape of any size, or one that you draw (Larger than Life)</source>
        <translation>Una forma de cualquier tamaño, o una que usted dibuje (Larger than Life)</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Blocks of four cells, which shift every generation (Margolus)</source>
        <translation>Bloques de cuatro células, que se desplazan en cada generación (Margolus)</translation>
    </message>
</context>
<context>
    <name>vivarium::NewDocumentDialog</name>
    <message>
        <source>New Pattern</source>
        <translation>Patrón nuevo</translation>
    </message>
    <message>
        <source>&amp;Plane</source>
        <translation>&amp;Plano</translation>
    </message>
    <message>
        <source>No edges: patterns can grow and travel for ever.</source>
        <translation>Sin bordes: los patrones pueden crecer y viajar sin fin.</translation>
    </message>
    <message>
        <source>&amp;Torus</source>
        <translation>&amp;Toro</translation>
    </message>
    <message>
        <source>What leaves at one edge comes back at the other.</source>
        <translation>Lo que sale por un borde vuelve por el otro.</translation>
    </message>
    <message>
        <source>&amp;Dead edges</source>
        <translation>&amp;Bordes muertos</translation>
    </message>
    <message>
        <source>Nothing lives beyond the edges.</source>
        <translation>Nada vive más allá de los bordes.</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> células</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Anchura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;ltura:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>&amp;Lenia</source>
        <translation>&amp;Lenia</translation>
    </message>
    <message>
        <source>Soft creatures, in cells that are any number from 0 to 1.</source>
        <translation>Criaturas blandas, en células con cualquier valor de 0 a 1.</translation>
    </message>
    <message>
        <source>&amp;SmoothLife</source>
        <translation>&amp;SmoothLife</translation>
    </message>
    <message>
        <source>Life&apos;s own rule, made continuous.</source>
        <translation>La regla de Life, hecha continua.</translation>
    </message>
</context>
<context>
    <name>vivarium::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>vivarium::Opener</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Re&amp;vert</source>
        <translation>Revert&amp;ir</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Could not read %1. %2</source>
        <translation>No se ha podido leer %1. %2</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Go back to “%1” as it is on disk?</source>
        <translation>¿Volver a «%1» tal como está en el disco?</translation>
    </message>
    <message>
        <source>Your changes since the last save will be set aside. Undo brings them back.</source>
        <translation>Se apartarán sus cambios desde la última vez que guardó. «Deshacer» los recupera.</translation>
    </message>
</context>
<context>
    <name>vivarium::PatternWell</name>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Biblioteca…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Portapapeles</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Girar en sentido horario</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Reflejar de izquierda a derecha</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>No hay nada seleccionado.</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>From the selection</source>
        <translation>De la selección</translation>
    </message>
    <message>
        <source>Double-click a pattern, or press Enter.</source>
        <translation>Haga doble clic en un patrón o pulse Intro.</translation>
    </message>
    <message>
        <source>From the library</source>
        <translation>De la biblioteca</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <source>From the clipboard</source>
        <translation>Del portapapeles</translation>
    </message>
</context>
<context>
    <name>vivarium::PhotographDialog</name>
    <message>
        <source>Longer side</source>
        <translation>Lado mayor</translation>
    </message>
    <message>
        <source>&amp;Dither the greys</source>
        <translation>&amp;Tramar los grises</translation>
    </message>
    <message>
        <source>Dark parts are &amp;alive</source>
        <translation>Las partes &amp;oscuras viven</translation>
    </message>
    <message>
        <source>Picture to Cells</source>
        <translation>De imagen a células</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Longer side:</source>
        <translation>&amp;Lado mayor:</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>&amp;Umbral:</translation>
    </message>
    <message>
        <source>%1 × %2 cells. White ones are alive.</source>
        <translation>%1 × %2 células. Las blancas están vivas.</translation>
    </message>
</context>
<context>
    <name>vivarium::PlaceList</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>vivarium::PopulationPlot</name>
    <message>
        <source>Population by generation</source>
        <translation>Población por generación</translation>
    </message>
    <message>
        <source>Population %1
at generation %2</source>
        <translation>Población %1
en la generación %2</translation>
    </message>
    <message>
        <source>Highest seen: %1
at generation %2</source>
        <translation>Máximo visto: %1
en la generación %2</translation>
    </message>
</context>
<context>
    <name>vivarium::PreferencesDialog</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>El idioma del sistema</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo de lenguaje)</translation>
    </message>
    <message>
        <source>A running soup</source>
        <translation>Una sopa en marcha</translation>
    </message>
    <message>
        <source>An empty pattern</source>
        <translation>Un patrón vacío</translation>
    </message>
    <message>
        <source>The files that were open last time</source>
        <translation>Los archivos abiertos la última vez</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>St&amp;art with:</source>
        <translation>&amp;Empezar con:</translation>
    </message>
    <message>
        <source>La&amp;nguage:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>El idioma cambia en el próximo inicio.</translation>
    </message>
    <message>
        <source>Memory for each tab</source>
        <translation>Memoria para cada pestaña</translation>
    </message>
    <message>
        <source>&amp;History:</source>
        <translation>&amp;Historial:</translation>
    </message>
    <message>
        <source>Past this, the oldest undo entries go.</source>
        <translation>Por encima se pierden los pasos más antiguos.</translation>
    </message>
    <message>
        <source>Time&amp;line:</source>
        <translation>&amp;Línea de tiempo:</translation>
    </message>
    <message>
        <source>More makes scrubbing a long run quicker.</source>
        <translation>Con más, una ejecución larga se recorre antes.</translation>
    </message>
    <message>
        <source>&amp;Engine:</source>
        <translation>&amp;Motor:</translation>
    </message>
    <message>
        <source>More lets huge patterns run faster and further.</source>
        <translation>Con más, los patrones enormes van más rápido y más lejos.</translation>
    </message>
    <message>
        <source>These hold for tabs that you open from now on.</source>
        <translation>Se aplican a las pestañas que abra a partir de ahora.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;General</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Atajos</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Encontrado: %1</translation>
    </message>
    <message>
        <source>Golly&apos;s &amp;folder:</source>
        <translation>&amp;Carpeta de Golly:</translation>
    </message>
    <message>
        <source>Not found. Many scripts need its modules gplus and glife. Name the folder that holds “Scripts”.</source>
        <translation>No se encontró. Muchos scripts necesitan sus módulos gplus y glife. Indique la carpeta que contiene «Scripts».</translation>
    </message>
    <message>
        <source>&amp;Python:</source>
        <translation>&amp;Python:</translation>
    </message>
    <message>
        <source>Not found. Install Python 3, or name the program.</source>
        <translation>No se encontró. Instale Python 3 o indique el programa.</translation>
    </message>
    <message>
        <source>Sc&amp;ripts</source>
        <translation>Sc&amp;ripts</translation>
    </message>
</context>
<context>
    <name>vivarium::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>vivarium::RandomFillDialog</name>
    <message>
        <source>Random Fill</source>
        <translation>Rellenar al azar</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>%1
The same seed gives the same cells.</source>
        <translation>%1
La misma semilla da las mismas células.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>&amp;New Seed</source>
        <translation>&amp;Nueva semilla</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>&amp;Densidad:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Semilla:</translation>
    </message>
    <message>
        <source>S&amp;ymmetry:</source>
        <translation>S&amp;imetría:</translation>
    </message>
</context>
<context>
    <name>vivarium::RecoveryKeeper</name>
    <message>
        <source>Unsaved work in “%1” would not survive a crash. %2</source>
        <translation>El trabajo sin guardar de «%1» no sobreviviría a un cierre inesperado. %2</translation>
    </message>
</context>
<context>
    <name>vivarium::RuleControls</name>
    <message>
        <source>This rule is a table, not a list of counts. Pick a neighbourhood to start a new rule.</source>
        <translation>Esta regla es una tabla, no una lista de números. Elija una vecindad para empezar una regla nueva.</translation>
    </message>
    <message>
        <source>Birth from</source>
        <translation>Nacimiento desde</translation>
    </message>
    <message>
        <source>Birth to</source>
        <translation>Nacimiento hasta</translation>
    </message>
    <message>
        <source>Survival from</source>
        <translation>Supervivencia desde</translation>
    </message>
    <message>
        <source>Survival to</source>
        <translation>Supervivencia hasta</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinas</translation>
    </message>
    <message>
        <source>The cells that each cell looks at</source>
        <translation>Las células que mira cada célula</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>Live neighbours that bring a dead cell to life</source>
        <translation>Vecinas vivas que dan vida a una célula muerta</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>Live neighbours that keep a live cell alive</source>
        <translation>Vecinas vivas que mantienen viva una célula</translation>
    </message>
    <message>
        <source>With more than two, cells fade.</source>
        <translation>Con más de dos, las células se desvanecen.</translation>
    </message>
    <message numerus="yes">
        <source>Fading takes %n generation(s).</source>
        <translation>
            <numerusform>Desvanecerse lleva %n generación.</numerusform>
            <numerusform>Desvanecerse lleva %n generaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>History: trails and marks</source>
        <translation>History: rastros y marcas</translation>
    </message>
    <message>
        <source>Super: colours and labels</source>
        <translation>Super: colores y rótulos</translation>
    </message>
    <message>
        <source>Investigator: fixed cells</source>
        <translation>Investigator: células fijas</translation>
    </message>
    <message>
        <source>Two rules by turns</source>
        <translation>Dos reglas por turnos</translation>
    </message>
    <message>
        <source>Which of the two rules</source>
        <translation>Cuál de las dos reglas</translation>
    </message>
    <message>
        <source>Even generations</source>
        <translation>Generaciones pares</translation>
    </message>
    <message>
        <source>Odd generations</source>
        <translation>Generaciones impares</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Click to change what each becomes</source>
        <translation>Haga clic para cambiar en qué se convierte cada uno</translation>
    </message>
</context>
<context>
    <name>vivarium::RuleDialog</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Named rules</source>
        <translation>Reglas con nombre</translation>
    </message>
    <message>
        <source>R&amp;andom Rule</source>
        <translation>Regla al a&amp;zar</translation>
    </message>
    <message>
        <source>Try other birth and survival counts</source>
        <translation>Probar otros números de nacimiento y supervivencia</translation>
    </message>
    <message>
        <source>Random rule</source>
        <translation>Regla al azar</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Rule as text</source>
        <translation>&amp;Regla como texto</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Click to restart</source>
        <translation>Clic: reiniciar</translation>
    </message>
    <message>
        <source>Search the named rules</source>
        <translation>Buscar entre las reglas con nombre</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>vivarium::RuleField</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Type a rule, such as B36/S23, or pick one by name</source>
        <translation>Escriba una regla, como B36/S23, o elíjala por su nombre</translation>
    </message>
</context>
<context>
    <name>vivarium::RulePage</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Radius R</source>
        <translation>Radio R</translation>
    </message>
    <message>
        <source>How far a cell sees</source>
        <translation>Hasta dónde ve una célula</translation>
    </message>
    <message>
        <source>Scale the cells with R</source>
        <translation>Escalar las células con R</translation>
    </message>
    <message>
        <source>Time T</source>
        <translation>Tiempo T</translation>
    </message>
    <message>
        <source>Steps in a unit of time: more is slower and smoother</source>
        <translation>Pasos por unidad de tiempo: más es más lento y más suave</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>Polinomio</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Kernel to edit</source>
        <translation>Núcleo que editar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Add a Kernel</source>
        <translation>Añadir un núcleo</translation>
    </message>
    <message>
        <source>Remove This Kernel</source>
        <translation>Quitar este núcleo</translation>
    </message>
    <message>
        <source>Peak m</source>
        <translation>Pico m</translation>
    </message>
    <message>
        <source>The crowding at which cells grow fastest</source>
        <translation>La densidad con la que las células crecen más deprisa</translation>
    </message>
    <message>
        <source>Width s</source>
        <translation>Anchura s</translation>
    </message>
    <message>
        <source>How far from the peak cells still grow</source>
        <translation>A qué distancia del pico siguen creciendo las células</translation>
    </message>
    <message>
        <source>Reach r</source>
        <translation>Alcance r</translation>
    </message>
    <message>
        <source>This kernel&apos;s share of R</source>
        <translation>La parte de R de este núcleo</translation>
    </message>
    <message>
        <source>Weight h</source>
        <translation>Peso h</translation>
    </message>
    <message>
        <source>How much it counts among the kernels</source>
        <translation>Cuánto cuenta entre los núcleos</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lee</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Alimenta</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Bump</source>
        <translation>Montículo</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Add a Shell</source>
        <translation>Añadir una capa</translation>
    </message>
    <message>
        <source>Remove the Outer Shell</source>
        <translation>Quitar la capa exterior</translation>
    </message>
    <message>
        <source>Shell %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Its height. They count from the middle.</source>
        <translation>Su altura. Se cuentan desde el centro.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Discrete</source>
        <translation>Discreto</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Continuo</translation>
    </message>
    <message>
        <source>A limit on how full the ring is</source>
        <translation>Un límite de lo lleno que está el anillo</translation>
    </message>
    <message>
        <source>Born from</source>
        <translation>Nace desde</translation>
    </message>
    <message>
        <source>Born up to</source>
        <translation>Nace hasta</translation>
    </message>
    <message>
        <source>Survives from</source>
        <translation>Sobrevive desde</translation>
    </message>
    <message>
        <source>Survives up to</source>
        <translation>Sobrevive hasta</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>anillo</translation>
    </message>
    <message>
        <source>birth</source>
        <translation>nacimiento</translation>
    </message>
</context>
<context>
    <name>vivarium::RulePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>vivarium::SaveToLibraryDialog</name>
    <message>
        <source>Save to Library</source>
        <translation>Guardar en la biblioteca</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Found by:</source>
        <translation>&amp;Hallado por:</translation>
    </message>
    <message>
        <source>&amp;Description:</source>
        <translation>&amp;Descripción:</translation>
    </message>
</context>
<context>
    <name>vivarium::Saver</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save “%1” without some of its details?</source>
        <translation>¿Guardar «%1» sin algunos de sus datos?</translation>
    </message>
    <message>
        <source>The %1 format cannot hold: %2.</source>
        <translation>El formato %1 no puede guardar: %2.</translation>
    </message>
    <message>
        <source>Choose Another Format…</source>
        <translation>Elegir otro formato…</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar de todos modos</translation>
    </message>
    <message>
        <source>Saving “%1”</source>
        <translation>Guardando «%1»</translation>
    </message>
    <message>
        <source>“%1” was not saved.</source>
        <translation>No se ha guardado «%1».</translation>
    </message>
    <message>
        <source>The file holds generation %1. You edited a later one, so keeping both takes a new file.</source>
        <translation>El archivo contiene la generación %1. Ha editado una posterior, así que para conservar ambas hace falta un archivo nuevo.</translation>
    </message>
    <message>
        <source>Generation %1 is where the run began, without the edits that you made during it.</source>
        <translation>La generación %1 es donde empezó la ejecución, sin los cambios que hizo durante ella.</translation>
    </message>
</context>
<context>
    <name>vivarium::ScriptRunner</name>
    <message>
        <source>“%1” is still running. Esc stops it.</source>
        <translation>«%1» sigue ejecutándose. Esc lo detiene.</translation>
    </message>
    <message>
        <source>“%1” was stopped.</source>
        <translation>Se detuvo «%1».</translation>
    </message>
</context>
<context>
    <name>vivarium::SearchPanel</name>
    <message>
        <source>Rarest first</source>
        <translation>Primero los más raros</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>The symmetry of the soups. C1 has none, and D8 the most.</source>
        <translation>La simetría de las sopas. C1 no tiene ninguna y D8 tiene la mayor.</translation>
    </message>
    <message>
        <source>Haul</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Open Object</source>
        <translation>Abrir objeto</translation>
    </message>
    <message>
        <source>Open Soup</source>
        <translation>Abrir sopa</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Below is the haul of %1, %2.</source>
        <translation>Debajo está la captura de %1, %2.</translation>
    </message>
    <message>
        <source>Soups: %1, at %2 a second</source>
        <translation>Sopas: %1, a %2 por segundo</translation>
    </message>
    <message>
        <source>Soups: %1</source>
        <translation>Sopas: %1</translation>
    </message>
    <message>
        <source>Kinds of object: %1</source>
        <translation>Clases de objeto: %1</translation>
    </message>
    <message>
        <source>Runs thousands of random soups under the current rule, and counts the objects that they leave.</source>
        <translation>Ejecuta miles de sopas aleatorias con la regla actual y cuenta los objetos que dejan.</translation>
    </message>
    <message>
        <source>Most soups explode under this rule, so the search is slow and will find little.</source>
        <translation>Con esta regla explota la mayoría de las sopas, así que la búsqueda es lenta y encontrará poco.</translation>
    </message>
    <message>
        <source>Soup Search</source>
        <translation>Búsqueda en sopas</translation>
    </message>
</context>
<context>
    <name>vivarium::SelectionEditor</name>
    <message>
        <source>Select Object</source>
        <translation>Seleccionar objeto</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Reading the selection</source>
        <translation>Leyendo la selección</translation>
    </message>
</context>
<context>
    <name>vivarium::ShapeControls</name>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Count the cell &amp;itself</source>
        <translation>Contar la &amp;propia célula</translation>
    </message>
    <message>
        <source>Shape of the neighbourhood</source>
        <translation>Forma de la vecindad</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Tight circle</source>
        <translation>Círculo ajustado</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Aspa</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Almohadilla</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Aligned checkerboard</source>
        <translation>Damero alineado</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Asterisk</source>
        <translation>Asterisco</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>Trípode</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gaussiana</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Propia</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Ponderada</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Shape:</source>
        <translation>Forma:</translation>
    </message>
    <message>
        <source>Range:</source>
        <translation>Alcance:</translation>
    </message>
    <message>
        <source>Cells:</source>
        <translation>Células:</translation>
    </message>
    <message>
        <source>Too large to draw in.</source>
        <translation>Demasiado grande para dibujar.</translation>
    </message>
    <message>
        <source>Click a cell for more weight, and right-click for less.</source>
        <translation>Clic en una célula: más peso. Clic derecho: menos.</translation>
    </message>
    <message>
        <source>Click cells in the picture to draw your own.</source>
        <translation>Haga clic en las células del dibujo para crear la suya.</translation>
    </message>
</context>
<context>
    <name>vivarium::ShapePicture</name>
    <message>
        <source>Picture of the neighbourhood</source>
        <translation>Dibujo de la vecindad</translation>
    </message>
</context>
<context>
    <name>vivarium::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Change &amp;Shortcuts…</source>
        <translation>Cambiar &amp;atajos…</translation>
    </message>
</context>
<context>
    <name>vivarium::SoupSearch</name>
    <message>
        <source>&amp;Search Soups</source>
        <translation>Buscar en &amp;sopas</translation>
    </message>
    <message>
        <source>apgsearch Catagolue random rare</source>
        <translation>apgsearch Catagolue aleatorio raro</translation>
    </message>
    <message>
        <source>Open Haul…</source>
        <translation>Abrir captura…</translation>
    </message>
    <message>
        <source>Haul</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Save Haul As…</source>
        <translation>Guardar captura como…</translation>
    </message>
    <message>
        <source>Open Found Object</source>
        <translation>Abrir el objeto encontrado</translation>
    </message>
    <message>
        <source>Open Its Soup</source>
        <translation>Abrir su sopa</translation>
    </message>
    <message>
        <source>Copy Its Code</source>
        <translation>Copiar su código</translation>
    </message>
    <message>
        <source>&amp;Stop Searching Soups</source>
        <translation>Dejar de buscar en &amp;sopas</translation>
    </message>
    <message>
        <source>The haul names no soup for this object.</source>
        <translation>La captura no indica ninguna sopa para este objeto.</translation>
    </message>
    <message>
        <source>A soup of symmetry %1 that makes %2.</source>
        <translation>Una sopa de simetría %1 que produce %2.</translation>
    </message>
    <message>
        <source>Running the soup</source>
        <translation>Ejecutando la sopa</translation>
    </message>
    <message>
        <source>Soup Search</source>
        <translation>Búsqueda en sopas</translation>
    </message>
</context>
<context>
    <name>vivarium::StatePalette</name>
    <message>
        <source>Find a state</source>
        <translation>Buscar un estado</translation>
    </message>
    <message>
        <source>Find by name or number</source>
        <translation>Buscar por nombre o número</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Células</translation>
    </message>
    <message>
        <source>Alt+click a cell to draw with its state.</source>
        <translation>Alt+clic en una célula para dibujar con su estado.</translation>
    </message>
</context>
<context>
    <name>vivarium::TallyTable</name>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
</context>
<context>
    <name>vivarium::TextDialog</name>
    <message>
        <source>Text…</source>
        <translation>Texto…</translation>
    </message>
    <message>
        <source>write word letters font</source>
        <translation>escribir palabra letras fuente</translation>
    </message>
    <message>
        <source>Size in cells</source>
        <translation>Tamaño en células</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Negrita</translation>
    </message>
    <message>
        <source>Text as Cells</source>
        <translation>Texto como células</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Fuente</translation>
    </message>
    <message>
        <source>&amp;Size in cells</source>
        <translation>Ta&amp;maño en células</translation>
    </message>
    <message>
        <source>%1 × %2 cells. They float until you place them.</source>
        <translation>%1 × %2 células. Flotan hasta que las coloque.</translation>
    </message>
</context>
<context>
    <name>vivarium::WelcomePage</name>
    <message>
        <source>Welcome to the Game of Life</source>
        <translation>Bienvenida al juego de la vida</translation>
    </message>
    <message>
        <source>Each square is a cell, alive or dead. At every step, each counts its eight neighbours, and four rules do the rest:</source>
        <translation>Cada cuadrado es una célula, viva o muerta. A cada paso, cada una cuenta sus ocho vecinas, y cuatro reglas hacen el resto:</translation>
    </message>
    <message>
        <source>With fewer than 2 live neighbours, a cell dies.</source>
        <translation>Con menos de 2 vecinas vivas, una célula muere.</translation>
    </message>
    <message>
        <source>With 2 or 3, it survives.</source>
        <translation>Con 2 o 3, sobrevive.</translation>
    </message>
    <message>
        <source>With more than 3, it dies.</source>
        <translation>Con más de 3, muere.</translation>
    </message>
    <message>
        <source>A dead cell with exactly 3 is born.</source>
        <translation>Una célula muerta con exactamente 3 nace.</translation>
    </message>
    <message>
        <source>A cell&apos;s colour tells its age.</source>
        <translation>El color de una célula indica su edad.</translation>
    </message>
    <message>
        <source>Three things to try</source>
        <translation>Tres cosas que probar</translation>
    </message>
    <message>
        <source>Learn why cells live and die</source>
        <translation>Por qué viven y mueren las células</translation>
    </message>
    <message>
        <source>Switch a gate made of gliders</source>
        <translation>Usar una puerta de planeadores</translation>
    </message>
    <message>
        <source>Make a wallpaper of this</source>
        <translation>Hacer un fondo de pantalla</translation>
    </message>
    <message>
        <source>This page stays in the Help menu.</source>
        <translation>Esta página queda en el menú Ayuda.</translation>
    </message>
    <message>
        <source>Close, and show the library</source>
        <translation>Cerrar y mostrar la biblioteca</translation>
    </message>
</context>
<context>
    <name>vivarium::Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sin título %1</translation>
    </message>
</context>
</TS>
