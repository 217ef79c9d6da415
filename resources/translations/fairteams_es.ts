<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>fairteams::AboutDialog</name>
    <message>
        <source>About Fair Teams</source>
        <translatorcomment>This whole file is model-translated. No human translator has written or reviewed it.</translatorcomment>
        <translation>Acerca de Fair Teams</translation>
    </message>
    <message>
        <source>Turns a list of names into fair teams. It works offline: nothing leaves this computer.</source>
        <translation>Convierte una lista de nombres en equipos justos. Funciona sin conexión: nada sale de este dispositivo.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the LGPL, libzip and libxlsxwriter. The German and Spanish texts are model-translated.</source>
        <translation>Software libre con licencia MIT. Usa Qt %1 con licencia LGPL, libzip y libxlsxwriter. Los textos en alemán y en español los tradujo un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>fairteams::ActivityForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename an activity</source>
        <translation>Renombrar una actividad</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Change the time</source>
        <translation>Cambiar la hora</translation>
    </message>
    <message>
        <source>Move this tab to the left</source>
        <translation>Mover esta pestaña a la izquierda</translation>
    </message>
    <message>
        <source>Move this tab to the right</source>
        <translation>Mover esta pestaña a la derecha</translation>
    </message>
    <message>
        <source>Reorder the activities</source>
        <translation>Reordenar las actividades</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete an activity</source>
        <translation>Eliminar una actividad</translation>
    </message>
    <message>
        <source>For a day, such as 9:30</source>
        <translation>Para un día, por ejemplo 9:30</translation>
    </message>
</context>
<context>
    <name>fairteams::ActivityTabs</name>
    <message>
        <source>Rename, time, duplicate or delete this activity</source>
        <translation>Renombrar, programar, duplicar o eliminar esta actividad</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Actividades</translation>
    </message>
    <message>
        <source>Add an activity</source>
        <translation>Añadir una actividad</translation>
    </message>
    <message>
        <source>Reorder the activities</source>
        <translation>Reordenar las actividades</translation>
    </message>
    <message>
        <source>Duplicate an activity</source>
        <translation>Duplicar una actividad</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>El día</translation>
    </message>
    <message>
        <source>All activities with their times and rooms, and one button for all their teams</source>
        <translation>Todas las actividades con sus horas y salas, y un botón para todos sus equipos</translation>
    </message>
</context>
<context>
    <name>fairteams::AddTeamButton</name>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Añadir un equipo</translation>
    </message>
    <message>
        <source>Adds an empty team. Nobody moves.</source>
        <translation>Añade un equipo vacío. Nadie cambia de sitio.</translation>
    </message>
</context>
<context>
    <name>fairteams::AdviceList</name>
    <message>
        <source>Count as the average and draw again</source>
        <translation>Contar como promedio y sortear</translation>
    </message>
    <message>
        <source>Count as zero and draw again</source>
        <translation>Contar como cero y sortear</translation>
    </message>
    <message>
        <source>The teams are uneven now.</source>
        <translation>Los equipos han quedado desiguales.</translation>
    </message>
    <message>
        <source>Even them out</source>
        <translation>Igualarlos</translation>
    </message>
    <message>
        <source>Swap %1 and %2.</source>
        <translation>Intercambie a %1 con %2.</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Every team would break a rule. Move them by hand, or draw again.</source>
        <translation>Cualquier equipo incumpliría una regla. Muévalos a mano o sortee de nuevo.</translation>
    </message>
    <message>
        <source>Swap %1 and %2. Afterwards: %3</source>
        <translation>Intercambie a %1 y %2. Después: %3</translation>
    </message>
    <message>
        <source>Move them to a team by hand, or draw again.</source>
        <translation>Muévalos a un equipo a mano o vuelva a sortear.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) are not in a team yet.</source>
        <translation>
            <numerusform>Una persona aún no tiene equipo.</numerusform>
            <numerusform>%Ln personas aún no tienen equipo.</numerusform>
        </translation>
    </message>
    <message>
        <source>These teams replace the ones that you arranged by hand.</source>
        <translation>Estos equipos sustituyen a los que usted organizó a mano.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Place the rest</source>
        <translation>Colocar al resto</translation>
    </message>
    <message>
        <source>No single swap was found that makes these teams better.</source>
        <translation>No se encontró ningún intercambio que mejore estos equipos.</translation>
    </message>
    <message>
        <source>Let others move too</source>
        <translation>Mover también a otros</translation>
    </message>
    <message numerus="yes">
        <source>%1 join(s) %2.</source>
        <translation>
            <numerusform>%1 se une a %2.</numerusform>
            <numerusform>%1 se unen a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may suit them better.</source>
        <translation>Quizá encaje mejor en %1.</translation>
    </message>
    <message>
        <source>They are the only girl or boy there, and would not be in %1.</source>
        <translation>Allí no hay nadie más de su género, y en %1 sí.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Mover a %1</translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation>Intercambiar con %1</translation>
    </message>
</context>
<context>
    <name>fairteams::AttendanceBar</name>
    <message>
        <source>Everyone is here</source>
        <translation>Están todos</translation>
    </message>
    <message>
        <source>%L1 of %L2 found</source>
        <translation>%L1 de %L2 coinciden</translation>
    </message>
    <message>
        <source>%L1 of %L2 playing</source>
        <translation>Juegan %L1 de %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 here</source>
        <translation>Hay %L1 de %L2</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
</context>
<context>
    <name>fairteams::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
</context>
<context>
    <name>fairteams::BannerSlot</name>
    <message>
        <source>Show the next message</source>
        <translation>Mostrar el siguiente mensaje</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>fairteams::BoardGestures</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
</context>
<context>
    <name>fairteams::CardBoard</name>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
</context>
<context>
    <name>fairteams::CardDelegate</name>
    <message>
        <source>%1 to %2</source>
        <translation>a %1 a %2</translation>
    </message>
</context>
<context>
    <name>fairteams::CardHeader</name>
    <message>
        <source>%1, size %2</source>
        <translation>%1, tamaño %2</translation>
    </message>
    <message>
        <source>Unlock this team</source>
        <translation>Soltar este equipo</translation>
    </message>
    <message>
        <source>Lock this team, and shuffle only the others</source>
        <translation>Fijar este equipo y mezclar solo los demás</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Nombre del equipo</translation>
    </message>
    <message>
        <source>Enter renames the team, Ctrl with left or right moves its card, and the menu key has more.</source>
        <translation>Intro renombra el equipo, Ctrl con izquierda o derecha mueve su tarjeta y la tecla de menú ofrece más.</translation>
    </message>
    <message>
        <source>More for this team</source>
        <translation>Más para este equipo</translation>
    </message>
    <message>
        <source>Click to rename %1. Drag to move its card.</source>
        <translation>Haga clic para renombrar %1. Arrastre para mover su tarjeta.</translation>
    </message>
    <message>
        <source>Tab goes on to the next team. A list such as “Sharks, Wolves, Owls” names several.</source>
        <translation>Tab pasa al equipo siguiente. Una lista como «Tiburones, Lobos, Búhos» nombra varios.</translation>
    </message>
    <message>
        <source>Unlock all teams</source>
        <translation>Soltar todos los equipos</translation>
    </message>
</context>
<context>
    <name>fairteams::CardList</name>
    <message>
        <source>The arrow keys go from person to person. With Ctrl, left and right move a person to the next team.</source>
        <translation>Las flechas pasan de una persona a otra. Con Ctrl, izquierda y derecha la mueven al equipo de al lado.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Move to the previous team</source>
        <translation>Mover al equipo anterior</translation>
    </message>
    <message>
        <source>Move to the next team</source>
        <translation>Mover al equipo siguiente</translation>
    </message>
    <message>
        <source>Lock in this team</source>
        <translation>Fijar en este equipo</translation>
    </message>
</context>
<context>
    <name>fairteams::CardModel</name>
    <message>
        <source>leader</source>
        <translation>líder</translation>
    </message>
    <message>
        <source>rating %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>puesto fijo</translation>
    </message>
    <message>
        <source>%1 has no rating, and counts as %2.</source>
        <translation>%1 no tiene nivel y cuenta como %2.</translation>
    </message>
</context>
<context>
    <name>fairteams::ChipBar</name>
    <message>
        <source>A friend each: type wishes…</source>
        <translation>Con una amistad: escribir deseos…</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>Keep people apart or together, mix them, or give them new team-mates</source>
        <translation>Separe, junte o mezcle a las personas, o deles nuevos compañeros</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Editar las reglas</translation>
    </message>
    <message>
        <source>New team-mates</source>
        <translation>Nuevos compañeros</translation>
    </message>
    <message>
        <source>Leaders take turns</source>
        <translation>Líderes por turnos</translation>
    </message>
    <message>
        <source>To see all rules, turn off “Hide ratings”.</source>
        <translation>Para ver todas las reglas, desactive «Ocultar niveles».</translation>
    </message>
    <message>
        <source>To mix girls and boys or anything else, add a column under “Table”.</source>
        <translation>Para mezclar chicas y chicos u otra cosa, añada una columna en «Tabla».</translation>
    </message>
</context>
<context>
    <name>fairteams::ClassKeeper</name>
    <message>
        <source>&amp;New class</source>
        <translation>&amp;Nueva clase</translation>
    </message>
    <message>
        <source>&amp;Save class</source>
        <translation>&amp;Guardar clase</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Rename class…</source>
        <translation>&amp;Renombrar clase…</translation>
    </message>
    <message>
        <source>D&amp;uplicate class…</source>
        <translation>&amp;Duplicar clase…</translation>
    </message>
    <message>
        <source>&amp;Delete class…</source>
        <translation>E&amp;liminar clase…</translation>
    </message>
    <message>
        <source>Pri&amp;vacy…</source>
        <translation>&amp;Privacidad…</translation>
    </message>
    <message>
        <source>Keep this class on this computer for next time</source>
        <translation>Conservar esta clase en este dispositivo para la próxima vez</translation>
    </message>
    <message>
        <source>Save class</source>
        <translation>Guardar clase</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Fair Teams classes (*.fairteams)</source>
        <translation>Clases de Fair Teams (*.fairteams)</translation>
    </message>
    <message>
        <source>Save a copy of the class</source>
        <translation>Guardar una copia de la clase</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Renombrar clase</translation>
    </message>
    <message>
        <source>This class was changed in another window or program. You see its latest state.</source>
        <translation>Esta clase se modificó en otra ventana o programa. Está viendo su estado más reciente.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (recuperada)</translation>
    </message>
    <message>
        <source>This is the previous good copy, saved as “%1”. The latest change may be missing. The file that would not open was left as it is.</source>
        <translation>Esta es la última copia válida, guardada como «%1». Puede faltar el último cambio. El archivo que no se abría se dejó como estaba.</translation>
    </message>
    <message>
        <source>The class that was open last, “%1”, cannot be found. If it is on a stick, plug that in.</source>
        <translation>No se encuentra la última clase abierta, «%1». Si está en una memoria USB, conéctela.</translation>
    </message>
    <message>
        <source>&amp;Back up all…</source>
        <translation>Copia de seguridad de &amp;todo…</translation>
    </message>
    <message>
        <source>Br&amp;ing in a backup…</source>
        <translation>Traer una c&amp;opia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Two classes together…</source>
        <translation>D&amp;os clases juntas…</translation>
    </message>
</context>
<context>
    <name>fairteams::ClassMessages</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>This class was changed in another window or program, so your latest changes here are not saved. Nothing was overwritten.</source>
        <translation>Esta clase se modificó en otra ventana o programa, así que sus últimos cambios aquí no están guardados. No se sobrescribió nada.</translation>
    </message>
    <message>
        <source>Save mine as a copy…</source>
        <translation>Guardar la mía como copia…</translation>
    </message>
    <message>
        <source>Discard mine and reload</source>
        <translation>Descartar la mía y recargar</translation>
    </message>
    <message>
        <source>This class was renamed or deleted elsewhere, so it is now in this window only.</source>
        <translation>Esta clase se renombró o se eliminó en otro lugar, así que ahora solo está en esta ventana.</translation>
    </message>
    <message>
        <source>Save it again…</source>
        <translation>Volver a guardar…</translation>
    </message>
    <message>
        <source>Your latest changes are not saved, but they are still in this window. %1</source>
        <translation>Sus últimos cambios no están guardados, pero siguen en esta ventana. %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Open the previous good copy</source>
        <translation>Abrir la última copia válida</translation>
    </message>
    <message>
        <source>Delete this class…</source>
        <translation>Eliminar esta clase…</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
</context>
<context>
    <name>fairteams::ClassSwitcher</name>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Switch to another class</source>
        <translation>Cambiar a otra clase</translation>
    </message>
    <message>
        <source>Save class</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Every change to this class saves itself.</source>
        <translation>Cada cambio en esta clase se guarda automáticamente.</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Clase: %1</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>No class is saved yet</source>
        <translation>Aún no hay clases guardadas</translation>
    </message>
</context>
<context>
    <name>fairteams::ColumnHeader</name>
    <message>
        <source>Column headings</source>
        <translation>Encabezados de columna</translation>
    </message>
</context>
<context>
    <name>fairteams::ColumnMenu</name>
    <message>
        <source>Show on &amp;cards</source>
        <translation>Mostrar en las &amp;tarjetas</translation>
    </message>
    <message>
        <source>Show to &amp;everyone</source>
        <translation>Mostrar a t&amp;odos</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>O&amp;cultar</translation>
    </message>
    <message>
        <source>Hide a column</source>
        <translation>Ocultar una columna</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Delete a column</source>
        <translation>Eliminar una columna</translation>
    </message>
    <message>
        <source>The column is deleted. Undo brings it back.</source>
        <translation>La columna se ha eliminado. «Deshacer» la recupera.</translation>
    </message>
    <message>
        <source>Use as the &amp;rating</source>
        <translation>Usar como &amp;nivel</translation>
    </message>
    <message>
        <source>Change the options</source>
        <translation>Cambiar las opciones</translation>
    </message>
    <message>
        <source>&amp;Lower is better</source>
        <translation>&amp;Menos es mejor</translation>
    </message>
    <message>
        <source>Change a column</source>
        <translation>Cambiar una columna</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>Renombrar la columna</translation>
    </message>
    <message>
        <source>Name of the column:</source>
        <translation>Nombre de la columna:</translation>
    </message>
    <message>
        <source>Rename a column</source>
        <translation>Renombrar una columna</translation>
    </message>
    <message>
        <source>Read &amp;as</source>
        <translation>Leer c&amp;omo</translation>
    </message>
    <message>
        <source>Add a rule: %1</source>
        <translation>Añadir una regla: %1</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Editar las reglas</translation>
    </message>
    <message>
        <source>Rule added: %1. It stands above the teams.</source>
        <translation>Regla añadida: %1. Aparece sobre los equipos.</translation>
    </message>
</context>
<context>
    <name>fairteams::CombineDialog</name>
    <message>
        <source>Two classes together</source>
        <translation>Dos clases juntas</translation>
    </message>
    <message>
        <source>Saved classes</source>
        <translation>Clases guardadas</translation>
    </message>
    <message>
        <source>Make a new class</source>
        <translation>Crear una clase nueva</translation>
    </message>
    <message>
        <source>Tick two or more saved classes. Their people, marks and rules make a new class, and they stay as they are. Activities of one name become one, with the settings of the first class.</source>
        <translation>Marque dos o más clases guardadas. Sus personas, niveles y reglas forman una clase nueva, y ellas quedan como están. Las actividades con el mismo nombre se unen, con los ajustes de la primera clase.</translation>
    </message>
</context>
<context>
    <name>fairteams::Commands</name>
    <message>
        <source>CSV with &amp;semicolons…</source>
        <translation>CSV con punto &amp;y coma…</translation>
    </message>
    <message>
        <source>CSV with &amp;commas…</source>
        <translation>CSV con &amp;comas…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Find a person</source>
        <translation>&amp;Buscar a una persona</translation>
    </message>
    <message>
        <source>&amp;Shuffle again</source>
        <translation>&amp;Mezclar de nuevo</translation>
    </message>
    <message>
        <source>Suggest a s&amp;wap</source>
        <translation>Sugerir un &amp;intercambio</translation>
    </message>
    <message>
        <source>&amp;Hide ratings</source>
        <translation>Ocultar &amp;niveles</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Go to the p&amp;eople</source>
        <translation>Ir a las pe&amp;rsonas</translation>
    </message>
    <message>
        <source>Go to the &amp;teams</source>
        <translation>Ir a los &amp;equipos</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Copy teams as text</source>
        <translation>Copiar equipos como &amp;texto</translation>
    </message>
    <message>
        <source>Copy teams as a &amp;picture</source>
        <translation>Copiar equipos como &amp;imagen</translation>
    </message>
    <message>
        <source>Team sheet as &amp;PDF…</source>
        <translation>Hoja de equipos en &amp;PDF…</translation>
    </message>
    <message>
        <source>P&amp;icture for slides…</source>
        <translation>&amp;Imagen para diapositivas…</translation>
    </message>
    <message>
        <source>&amp;User guide</source>
        <translation>&amp;Guía de uso (en inglés)</translation>
    </message>
    <message>
        <source>&amp;About Fair Teams</source>
        <translation>&amp;Acerca de Fair Teams</translation>
    </message>
    <message>
        <source>Colours of the &amp;system</source>
        <translation>Colores del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light colours</source>
        <translation>Colores &amp;claros</translation>
    </message>
    <message>
        <source>&amp;Dark colours</source>
        <translation>Colores &amp;oscuros</translation>
    </message>
    <message>
        <source>Takes ratings and rules off the screen and out of every export</source>
        <translation>Quita los niveles y las reglas de la pantalla y de todo lo que se exporta</translation>
    </message>
    <message>
        <source>Shows the teams full screen, without ratings or rules</source>
        <translation>Muestra los equipos en pantalla completa, sin niveles ni reglas</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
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
        <source>&amp;Teams</source>
        <translation>E&amp;quipos</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>&amp;Create teams</source>
        <translation>&amp;Crear equipos</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Pre&amp;vious round</source>
        <translation>Ronda an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Next round</source>
        <translation>Ronda si&amp;guiente</translation>
    </message>
    <message>
        <source>For a season: absentees come back to their team, newcomers are seated, and nothing is redrawn without a question</source>
        <translation>Para una temporada: los ausentes vuelven a su equipo, los nuevos reciben uno y nada se sortea de nuevo sin preguntar</translation>
    </message>
    <message>
        <source>Another way to split the same people, with its own settings and teams</source>
        <translation>Otra forma de repartir a las mismas personas, con sus propios ajustes y equipos</translation>
    </message>
    <message>
        <source>Start a new &amp;year</source>
        <translation>Empezar un nuevo c&amp;urso</translation>
    </message>
    <message>
        <source>Your whole spreadsheet with the &amp;teams, for you only…</source>
        <translation>Toda su hoja de cálculo con los e&amp;quipos, solo para usted…</translation>
    </message>
    <message>
        <source>Add a tea&amp;m</source>
        <translation>Añadir un e&amp;quipo</translation>
    </message>
    <message>
        <source>Start with &amp;empty teams</source>
        <translation>Empezar con equipos &amp;vacíos</translation>
    </message>
    <message>
        <source>&amp;Update teams</source>
        <translation>&amp;Actualizar equipos</translation>
    </message>
    <message>
        <source>&amp;Past teams…</source>
        <translation>Equipos an&amp;teriores…</translation>
    </message>
    <message>
        <source>Loc&amp;k all teams</source>
        <translation>&amp;Fijar todos los equipos</translation>
    </message>
    <message>
        <source>Another acti&amp;vity</source>
        <translation>Otra acti&amp;vidad</translation>
    </message>
    <message>
        <source>Create all teams</source>
        <translation>Crear todos los equipos</translation>
    </message>
    <message>
        <source>Update &amp;automatically</source>
        <translation>Actualizar &amp;automáticamente</translation>
    </message>
    <message>
        <source>&amp;Include ratings in text and PDF</source>
        <translation>&amp;Incluir niveles en texto y PDF</translation>
    </message>
    <message>
        <source>Other sizes or another mode redraw the teams at once, until you hand them out or move someone</source>
        <translation>Otros tamaños u otro modo sortean de nuevo al instante, hasta que entregue los equipos o mueva a alguien</translation>
    </message>
    <message>
        <source>Rounds that are finished stay as they are.</source>
        <translation>Las rondas terminadas se quedan como están.</translation>
    </message>
    <message>
        <source>Creates the teams, and reveals them full screen</source>
        <translation>Crea los equipos y los revela a pantalla completa</translation>
    </message>
    <message>
        <source>Draws what is missing or out of date, so that people meet as many others as they can</source>
        <translation>Sortea lo que falta o está desactualizado, para que todos conozcan al mayor número de personas</translation>
    </message>
</context>
<context>
    <name>fairteams::DayModel</name>
    <message>
        <source>%1 × %2 min</source>
        <translation>%1 × %2 min</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>It starts before the activity above it ends.</source>
        <translation>Empieza antes de que termine la actividad de arriba.</translation>
    </message>
    <message>
        <source>Click for its teams and settings</source>
        <translation>Pulse para ver sus equipos y ajustes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Marcar como terminada</translation>
    </message>
    <message>
        <source>Edit the day</source>
        <translation>Editar el día</translation>
    </message>
</context>
<context>
    <name>fairteams::DayPage</name>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>El día</translation>
    </message>
    <message>
        <source>The day, %1</source>
        <translation>El día, %1</translation>
    </message>
    <message>
        <source>All teams are up to date.</source>
        <translation>Todos los equipos están al día.</translation>
    </message>
    <message>
        <source>An activity needs a time to be part of the day.</source>
        <translation>Una actividad necesita una hora para formar parte del día.</translation>
    </message>
    <message>
        <source>Add an activity</source>
        <translation>Añadir una actividad</translation>
    </message>
    <message>
        <source>Delete an activity</source>
        <translation>Eliminar una actividad</translation>
    </message>
</context>
<context>
    <name>fairteams::DrawControl</name>
    <message>
        <source>Create teams</source>
        <translation>Crear equipos</translation>
    </message>
    <message>
        <source>Add to the teams</source>
        <translation>Añadir a los equipos</translation>
    </message>
    <message>
        <source>Place the rest</source>
        <translation>Colocar al resto</translation>
    </message>
    <message>
        <source>Even out the teams</source>
        <translation>Igualar los equipos</translation>
    </message>
    <message>
        <source>Create all teams</source>
        <translation>Crear todos los equipos</translation>
    </message>
    <message>
        <source>Update teams</source>
        <translation>Actualizar equipos</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Editar las reglas</translation>
    </message>
</context>
<context>
    <name>fairteams::DrawStatus</name>
    <message>
        <source>Draw anyway</source>
        <translation>Sortear igualmente</translation>
    </message>
    <message>
        <source>Draw anyway, breaking as few as possible</source>
        <translation>Sortear incumpliendo lo mínimo</translation>
    </message>
    <message>
        <source>These teams cannot be made as things stand. To see why, turn off “Hide ratings” when nobody is watching.</source>
        <translation>Así no se pueden formar estos equipos. Para ver el motivo, desactive «Ocultar niveles» cuando nadie esté mirando.</translation>
    </message>
    <message>
        <source>Looking for the best teams… %1%</source>
        <translation>Buscando los mejores equipos… %1 %</translation>
    </message>
    <message>
        <source>Stop and keep the best so far</source>
        <translation>Parar y usar lo mejor hasta ahora</translation>
    </message>
</context>
<context>
    <name>fairteams::GameRow</name>
    <message>
        <source>Type the score, such as 21-15, and press Enter.</source>
        <translation>Escriba el resultado, por ejemplo 21-15, y pulse Intro.</translation>
    </message>
    <message>
        <source>%1: score of %2 against %3</source>
        <translation>%1: resultado de %2 contra %3</translation>
    </message>
    <message>
        <source>One more for %1</source>
        <translation>Uno más para %1</translation>
    </message>
    <message>
        <source>One less for %1</source>
        <translation>Uno menos para %1</translation>
    </message>
</context>
<context>
    <name>fairteams::GameSettings</name>
    <message>
        <source>Games at a time</source>
        <translation>Partidos a la vez</translation>
    </message>
    <message>
        <source>Play twice</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Minutes left</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Show the table to everyone</source>
        <translation>Mostrar la tabla a todos</translation>
    </message>
    <message>
        <source>Kind of games</source>
        <translation>Tipo de partidos</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>Sin partidos</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>They are shared among the games without a score, with a minute to change over.</source>
        <translation>Los minutos que quedan se reparten entre los partidos sin resultado, con uno para el cambio.</translation>
    </message>
    <message>
        <source>The table ranks people, so it stays off the projector and paper unless you tick this.</source>
        <translation>La tabla clasifica a personas, así que no sale en el proyector ni en papel si no marca esto.</translation>
    </message>
    <message>
        <source>For a win</source>
        <translation>Por victoria</translation>
    </message>
    <message>
        <source>For a draw</source>
        <translation>Por empate</translation>
    </message>
    <message>
        <source>For a loss</source>
        <translation>Por derrota</translation>
    </message>
    <message>
        <source>Change the games</source>
        <translation>Cambiar los partidos</translation>
    </message>
    <message>
        <source>League: each plays each</source>
        <translation>Liga: todos contra todos</translation>
    </message>
    <message>
        <source>Matches: one opponent a round</source>
        <translation>Partidos: un rival por ronda</translation>
    </message>
    <message>
        <source>Circuit: stations in turn</source>
        <translation>Circuito: estaciones por turnos</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Name the stations, with commas between them.</source>
        <translation>Escriba las estaciones, separadas por comas.</translation>
    </message>
    <message>
        <source>Seconds of work</source>
        <translation>Segundos de trabajo</translation>
    </message>
    <message>
        <source>Seconds of rest</source>
        <translation>Segundos de descanso</translation>
    </message>
    <message>
        <source>Circuit, %1 s and %2 s</source>
        <translation>Circuito, %1 s y %2 s</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 grupos</translation>
    </message>
    <message numerus="yes">
        <source>%n court(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pitch(es)</source>
        <translation>
            <numerusform>%n campo</numerusform>
            <numerusform>%n campos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Station %1</source>
        <translation>Estación %1</translation>
    </message>
    <message>
        <source>Rounds with new partners</source>
        <translation>Rondas con nuevas parejas</translation>
    </message>
</context>
<context>
    <name>fairteams::GamesPage</name>
    <message>
        <source>Table of results</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>The table ranks people, so it is hidden with the ratings.</source>
        <translation>La tabla clasifica a personas, así que se oculta con los niveles.</translation>
    </message>
    <message>
        <source>Extra points</source>
        <translation>Puntos extra</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Semi-finals, then finals</source>
        <translation>Semifinales y luego finales</translation>
    </message>
    <message>
        <source>Next from the table</source>
        <translation>Seguir según la tabla</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>League, matches or a circuit, with groups, pitches, time and points</source>
        <translation>Liga, partidos o circuito, con grupos, campos, tiempo y puntos</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Ronda anterior</translation>
    </message>
    <message>
        <source>Present has the timer, which moves the teams on.</source>
        <translation>Al presentar, el temporizador hace avanzar a los equipos.</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Descansan: %1</translation>
    </message>
    <message>
        <source>Use − and +, or type a score such as 21-15.</source>
        <translation>Use − y +, o escriba un resultado como 21-15.</translation>
    </message>
    <message>
        <source>For finals, choose “Next from the table”.</source>
        <translation>Para las finales, elija «Seguir según la tabla».</translation>
    </message>
    <message>
        <source>For fair play, click a team’s figure under “Extra”.</source>
        <translation>Para el juego limpio, pulse la cifra bajo «Extra».</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Mostrar el ganador</translation>
    </message>
    <message>
        <source>Winners move up: neighbours in the table meet</source>
        <translation>Los ganadores suben: juegan los vecinos de tabla</translation>
    </message>
</context>
<context>
    <name>fairteams::GuideDialog</name>
    <message>
        <source>User guide</source>
        <translation>Guía de uso</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>fairteams::HeatMap</name>
    <message>
        <source>Find a name</source>
        <translation>Buscar un nombre</translation>
    </message>
    <message>
        <source>How often each pair was in one team</source>
        <translation>Cuántas veces coincidió cada pareja en un equipo</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Aquí nadie se llama así.</translation>
    </message>
    <message>
        <source>Each number says how often two people were in one team. Click a row to see whom that person has not been with.</source>
        <translation>Cada número indica cuántas veces coincidieron dos personas en un equipo. Haga clic en una fila para ver con quién no ha coincidido esa persona.</translation>
    </message>
</context>
<context>
    <name>fairteams::HeatMapModel</name>
    <message>
        <source>%1 has been in a team with everyone.</source>
        <translation>%1 ya ha coincidido con todos en un equipo.</translation>
    </message>
    <message>
        <source>%1 and %2: never in one team</source>
        <translation>%1 y %2: nunca en el mismo equipo</translation>
    </message>
    <message>
        <source>%1 has been in a team with %2 of %3. Not yet with %4.</source>
        <translation>Personas con las que %1 ha coincidido en un equipo: %2 de %3. Aún no con %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2: in one team %Ln time(s)</source>
        <translation>
            <numerusform>%1 y %2: una vez en el mismo equipo</numerusform>
            <numerusform>%1 y %2: %Ln veces en el mismo equipo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::HistoryDialog</name>
    <message>
        <source>%1 – %2 rounds</source>
        <translation>%1 – %2 rondas</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Suplentes</translation>
    </message>
    <message>
        <source>&amp;Restore these teams</source>
        <translation>&amp;Restaurar estos equipos</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Delete &amp;all</source>
        <translation>Eliminar &amp;todo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Past draws</source>
        <translation>&amp;Sorteos previos</translation>
    </message>
    <message>
        <source>&amp;Who has played with whom</source>
        <translation>&amp;Quién ha jugado con quién</translation>
    </message>
    <message>
        <source>Past draws, the latest first</source>
        <translation>Sorteos previos, el más reciente primero</translation>
    </message>
    <message>
        <source>The teams of the chosen draw</source>
        <translation>Los equipos del sorteo elegido</translation>
    </message>
    <message>
        <source>Delete a past draw</source>
        <translation>Eliminar un sorteo previo</translation>
    </message>
    <message>
        <source>Delete all past draws</source>
        <translation>Eliminar todos los sorteos previos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Restore past teams</source>
        <translation>Restaurar equipos previos</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Líderes</translation>
    </message>
    <message numerus="yes">
        <source>%1 – %n team(s)</source>
        <translation>
            <numerusform>%1 – 1 equipo</numerusform>
            <numerusform>%1 – %n equipos</numerusform>
        </translation>
    </message>
    <message>
        <source>Past teams</source>
        <translation>Equipos anteriores</translation>
    </message>
    <message>
        <source>No teams are recorded yet. With the rule “New team-mates”, those that you hand out are.</source>
        <translation>Aún no hay equipos registrados. Con la regla «Nuevos compañeros» se registran los que entregue.</translation>
    </message>
</context>
<context>
    <name>fairteams::ImportChoices</name>
    <message>
        <source>En&amp;coding</source>
        <translation>&amp;Codificación</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>Header ro&amp;w</source>
        <translation>&amp;Encabezado</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Las&amp;t name</source>
        <translation>A&amp;pellidos</translation>
    </message>
    <message>
        <source>Ratin&amp;g</source>
        <translation>Ni&amp;vel</translation>
    </message>
    <message>
        <source>&amp;Leader</source>
        <translation>&amp;Líder</translation>
    </message>
    <message>
        <source>&amp;Email</source>
        <translation>C&amp;orreo</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Sin encabezado</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>Tea&amp;m</source>
        <translation>E&amp;quipo</translation>
    </message>
</context>
<context>
    <name>fairteams::ImportDialog</name>
    <message>
        <source>Show only the &amp;skipped rows</source>
        <translation>Mostrar solo las &amp;filas omitidas</translation>
    </message>
    <message>
        <source>Import pasted people</source>
        <translation>Importar las personas pegadas</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Preview of the people</source>
        <translation>Vista previa de las personas</translation>
    </message>
    <message>
        <source>Nobody was found.</source>
        <translation>No se encontró a nadie.</translation>
    </message>
    <message>
        <source>This file is not saved as UTF-8. If the names look wrong, choose another encoding.</source>
        <translation>Este archivo no está guardado como UTF-8. Si los nombres se ven mal, elija otra codificación.</translation>
    </message>
    <message>
        <source>Some rows cannot be read as they are. Mend them in the file, or tick them to take them anyway.</source>
        <translation>Algunas filas no se pueden leer tal como están. Corríjalas en el archivo o márquelas para incluirlas igualmente.</translation>
    </message>
    <message>
        <source>Some ratings are not numbers. To check how they are read, cancel and show the ratings.</source>
        <translation>Algunos niveles no son números. Para comprobar cómo se leen, cancele y muestre los niveles.</translation>
    </message>
    <message>
        <source>Some ratings are not plain numbers. Check them under “Ratings in words”.</source>
        <translation>Algunos niveles no son simples números. Revíselos en «Niveles en palabras».</translation>
    </message>
    <message>
        <source>Ratings are hidden, so the preview shows only names.</source>
        <translation>Los niveles están ocultos, así que la vista previa solo muestra nombres.</translation>
    </message>
    <message>
        <source>Use it as the rating</source>
        <translation>Usarla como nivel</translation>
    </message>
    <message>
        <source>Import each sheet as a &amp;class</source>
        <translation>Importar cada hoja como &amp;clase</translation>
    </message>
    <message>
        <source>Further notes: %L1.</source>
        <translation>Otras notas: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) were found.</source>
        <translation>
            <numerusform>Se encontró una persona.</numerusform>
            <numerusform>Se encontraron %n personas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are skipped.</source>
        <translation>
            <numerusform>Se omite una fila.</numerusform>
            <numerusform>Se omiten %n filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are not coming.</source>
        <translation>
            <numerusform>Una persona no viene.</numerusform>
            <numerusform>%n no vienen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are in %Ln team(s): %1.</source>
        <translation>
            <numerusform>Están en %Ln equipo: %1.</numerusform>
            <numerusform>Están en %Ln equipos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saves a class for each sheet, named after it, or updates the class that you have from it.</source>
        <translation>Guarda una clase por hoja, con su nombre, o actualiza la clase que salió de ella.</translation>
    </message>
</context>
<context>
    <name>fairteams::ImportModeBox</name>
    <message>
        <source>&amp;Replace my list</source>
        <translation>&amp;Reemplazar mi lista</translation>
    </message>
    <message>
        <source>&amp;Add to my list</source>
        <translation>&amp;Añadir a mi lista</translation>
    </message>
    <message>
        <source>&amp;Update my list</source>
        <translation>Ac&amp;tualizar mi lista</translation>
    </message>
    <message>
        <source>Take the i&amp;mported ratings where they differ from mine</source>
        <translation>Usar los niveles i&amp;mportados cuando difieran de los míos</translation>
    </message>
    <message>
        <source>The people on your list now go, with their rules and teams. Undo brings them back.</source>
        <translation>Se quitan las personas de su lista actual, con sus reglas y equipos. «Deshacer» las recupera.</translation>
    </message>
    <message>
        <source>Nobody is new.</source>
        <translation>No hay nadie nuevo.</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>Altas: %1.</translation>
    </message>
    <message>
        <source>Everyone on your list stays.</source>
        <translation>Se conserva a todas las personas de su lista.</translation>
    </message>
    <message>
        <source>Nobody has gone.</source>
        <translation>No hay bajas.</translation>
    </message>
    <message>
        <source>Those who are still there keep their rules and teams.</source>
        <translation>Quienes siguen en la lista conservan sus reglas y equipos.</translation>
    </message>
    <message>
        <source>Those who are still there keep their rules. The imported teams replace yours.</source>
        <translation>Quienes siguen en la lista conservan sus reglas. Los equipos importados sustituyen a los suyos.</translation>
    </message>
    <message>
        <source>Not in the new list: %1. You will be asked whether they go.</source>
        <translation>No están en la lista nueva: %1. Se le preguntará si se quitan.</translation>
    </message>
    <message>
        <source>Nothing but their order tells apart those called %1. Check them afterwards.</source>
        <translation>Solo el orden distingue a quienes se llaman %1. Revíselos después.</translation>
    </message>
    <message>
        <source>“%1” is not the column that your ratings came from. Whichever does not count is kept as a column.</source>
        <translation>«%1» no es la columna de la que vienen sus niveles. La que no cuente se conserva como columna.</translation>
    </message>
    <message numerus="yes">
        <source>Take the i&amp;mported ratings of the %n person(s) whose ratings differ</source>
        <translation>
            <numerusform>Usar el nivel i&amp;mportado de la única persona cuyo nivel difiere</numerusform>
            <numerusform>Usar los niveles i&amp;mportados de las %n personas cuyo nivel difiere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>a %1 a %2</translation>
    </message>
    <message>
        <source>Renamed: %1.</source>
        <translation>Con otro nombre: %1.</translation>
    </message>
    <message>
        <source>“%1” is overwritten for %2.</source>
        <translation>«%1» se sobrescribe para %2.</translation>
    </message>
    <message>
        <source>Cells are also overwritten in %1.</source>
        <translation>También se sobrescriben celdas en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Empty my %Ln cell(s) that the file has blank</source>
        <translation>
            <numerusform>Vaciar mi celda que está en blanco en el archivo</numerusform>
            <numerusform>Vaciar mis %Ln celdas que están en blanco en el archivo</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::ListEditor</name>
    <message>
        <source>People, one a line</source>
        <translation>Personas, una por línea</translation>
    </message>
    <message>
        <source>Press Ctrl+Space to mark the person on this line as absent or here.</source>
        <translation>Presione Ctrl+Espacio para marcar a la persona de esta línea como ausente o presente.</translation>
    </message>
    <message>
        <source>Attendance</source>
        <translation>Asistencia</translation>
    </message>
    <message>
        <source>Paste into the list</source>
        <translation>Pegar en la lista</translation>
    </message>
    <message>
        <source>Edit line %1</source>
        <translation>Editar la línea %1</translation>
    </message>
    <message>
        <source>Untick those who are absent (Ctrl+Space). Right-click for more.</source>
        <translation>Desmarque a los ausentes (Ctrl+Espacio). Más opciones con el botón derecho.</translation>
    </message>
    <message>
        <source>Paste or type names, one a line.</source>
        <translation>Pegue o escriba un nombre por línea.</translation>
    </message>
</context>
<context>
    <name>fairteams::LogoChooser</name>
    <message>
        <source>Choose a logo</source>
        <translation>Elegir un logotipo</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Quitar el logotipo</translation>
    </message>
    <message>
        <source>It is kept with this class, and shows on paper and in Present.</source>
        <translation>Se guarda con esta clase y aparece en papel y al presentar.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Change the logo</source>
        <translation>Cambiar el logotipo</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>fairteams::MainWindow</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start a new year</source>
        <translation>Empezar un curso nuevo</translation>
    </message>
    <message>
        <source>Nothing is copied yet. Select the names where you have them, press Ctrl+C, and come back.</source>
        <translation>Aún no hay nada copiado. Seleccione los nombres donde los tenga, pulse Ctrl+C y vuelva.</translation>
    </message>
    <message>
        <source>Plan a day</source>
        <translation>Planear un día</translation>
    </message>
</context>
<context>
    <name>fairteams::MeetingsPage</name>
    <message>
        <source>Pairs who meet again</source>
        <translation>Parejas que vuelven a coincidir</translation>
    </message>
    <message>
        <source>… and %L1 more.</source>
        <translation>… y %L1 más.</translation>
    </message>
</context>
<context>
    <name>fairteams::ModeButton</name>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Teams of even size, by chance. Ratings play no part.</source>
        <translation>Equipos del mismo tamaño, al azar. Los niveles no cuentan.</translation>
    </message>
    <message>
        <source>Even strength</source>
        <translation>Igual fuerza</translation>
    </message>
    <message>
        <source>Teams of even size, as close in strength as possible.</source>
        <translation>Equipos del mismo tamaño y de nivel lo más parecido posible.</translation>
    </message>
    <message>
        <source>Similar level</source>
        <translation>Nivel parecido</translation>
    </message>
    <message>
        <source>Teams of even size, each of people who are about equally strong.</source>
        <translation>Equipos de igual tamaño, cada uno con personas de nivel parecido.</translation>
    </message>
    <message>
        <source>Random sizes</source>
        <translation>Tamaño al azar</translation>
    </message>
    <message>
        <source>Each person goes to any team, so sizes can differ a lot.</source>
        <translation>Cada persona va a un equipo cualquiera, así que los tamaños pueden variar mucho.</translation>
    </message>
    <message>
        <source>%1: no ratings yet</source>
        <translation>%1: aún sin niveles</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>How to draw: %1</source>
        <translation>Cómo sortear: %1</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Menos es mejor</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>según %1</translation>
    </message>
    <message>
        <source>Change a column</source>
        <translation>Cambiar una columna</translation>
    </message>
    <message>
        <source>Rate people quickly…</source>
        <translation>Poner niveles rápidamente…</translation>
    </message>
    <message>
        <source>Change the options</source>
        <translation>Cambiar las opciones</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
</context>
<context>
    <name>fairteams::MoreForm</name>
    <message>
        <source>Change names and colours</source>
        <translation>Cambiar nombres y colores</translation>
    </message>
    <message>
        <source>Team names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>Numerados</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Propios</translation>
    </message>
    <message>
        <source>Your team names</source>
        <translation>Sus nombres de equipo</translation>
    </message>
    <message>
        <source>Sharks, Wolves, Eagles</source>
        <translation>Tiburones, Lobos, Águilas</translation>
    </message>
    <message>
        <source>Compare teams by</source>
        <translation>Comparar por</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>No rating counts as</source>
        <translation>Sin nivel vale</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>The average</source>
        <translation>El promedio</translation>
    </message>
    <message>
        <source>More variety</source>
        <translation>Más variedad</translation>
    </message>
    <message>
        <source>Numbered tables</source>
        <translation>Mesas numeradas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Hall, Room 2, Garden</source>
        <translation>Salón, Aula 2, Jardín</translation>
    </message>
    <message>
        <source>Rooms or tables</source>
        <translation>Salas o mesas</translation>
    </message>
    <message>
        <source>captain, host</source>
        <translation>capitán, anfitriona</translation>
    </message>
    <message>
        <source>A leader is called</source>
        <translation>El líder se llama</translation>
    </message>
    <message>
        <source>Change a role</source>
        <translation>Cambiar un papel</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Allows the teams to differ by this much more than the best split does. Automatic gives up a little balance only for new team-mates.</source>
        <translation>Permite que los equipos difieran esto más que en el mejor reparto. Automático solo cede algo de equilibrio a cambio de nuevos compañeros.</translation>
    </message>
</context>
<context>
    <name>fairteams::NameCompleter</name>
    <message>
        <source>Matching names</source>
        <translation>Nombres que coinciden</translation>
    </message>
</context>
<context>
    <name>fairteams::NamePicker</name>
    <message>
        <source>Pick by name</source>
        <translation>Elegir por nombre</translation>
    </message>
</context>
<context>
    <name>fairteams::NextRow</name>
    <message>
        <source>Next:</source>
        <translation>Después:</translation>
    </message>
    <message>
        <source>Play games</source>
        <translation>Jugar partidos</translation>
    </message>
    <message>
        <source>Who plays whom, with scores and a table</source>
        <translation>Quién juega contra quién, con resultados y clasificación</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Más rondas</translation>
    </message>
    <message>
        <source>With several rounds, everyone meets as many new people as possible.</source>
        <translation>Con varias rondas, cada persona coincide con tanta gente nueva como sea posible.</translation>
    </message>
    <message>
        <source>Change the options</source>
        <translation>Cambiar las opciones</translation>
    </message>
    <message>
        <source>Another activity</source>
        <translation>Otra actividad</translation>
    </message>
    <message>
        <source>Another way to split the same people, with its own settings and teams</source>
        <translation>Otra forma de repartir a las mismas personas, con sus propios ajustes y equipos</translation>
    </message>
    <message>
        <source>Past teams</source>
        <translation>Equipos anteriores</translation>
    </message>
    <message>
        <source>Who has played with whom</source>
        <translation>Quién ha jugado con quién</translation>
    </message>
    <message>
        <source>Back to the games</source>
        <translation>Volver a los partidos</translation>
    </message>
    <message>
        <source>Plan a day</source>
        <translation>Planear un día</translation>
    </message>
    <message>
        <source>All activities with their times and rooms, and one button for all their teams</source>
        <translation>Todas las actividades con sus horas y salas, y un botón para todos sus equipos</translation>
    </message>
</context>
<context>
    <name>fairteams::OldAbsences</name>
    <message>
        <source>an earlier day</source>
        <translation>otro día</translation>
    </message>
    <message numerus="yes">
        <source>%1 are still marked absent from %2.</source>
        <translation>
            <numerusform>%1 sigue figurando como ausente desde el %2.</numerusform>
            <numerusform>%1 siguen figurando como ausentes desde el %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark them as here</source>
        <translation>
            <numerusform>Ya está aquí</numerusform>
            <numerusform>Ya están aquí</numerusform>
        </translation>
    </message>
    <message>
        <source>Still absent</source>
        <translation>Dejar así</translation>
    </message>
</context>
<context>
    <name>fairteams::Opening</name>
    <message>
        <source>Lists, spreadsheets and classes</source>
        <translation>Listas, hojas de cálculo y clases</translation>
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
        <source>Import people</source>
        <translation>Importar personas</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>No se abrió «%1». %2</translation>
    </message>
    <message>
        <source>Further notes: %L1.</source>
        <translation>Otras notas: %L1.</translation>
    </message>
</context>
<context>
    <name>fairteams::OptionForm</name>
    <message>
        <source>Change the options</source>
        <translation>Cambiar las opciones</translation>
    </message>
</context>
<context>
    <name>fairteams::PageForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Fecha</translation>
    </message>
    <message>
        <source>Date on the sheet</source>
        <translation>Fecha en la hoja</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Page &amp;numbers</source>
        <translation>&amp;Numerar páginas</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Lo&amp;go</source>
        <translation>Lo&amp;gotipo</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>Ori&amp;entation</source>
        <translation>&amp;Orientación</translation>
    </message>
</context>
<context>
    <name>fairteams::PasteSummary</name>
    <message>
        <source>Lines that were left out. Tick one to add it as a person.</source>
        <translation>Líneas omitidas. Marque una para añadirla como persona.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Add the guest of %1</source>
        <translation>Añadir al invitado de %1</translation>
    </message>
    <message>
        <source>Add the %L1 guests</source>
        <translation>Añadir a los %L1 invitados</translation>
    </message>
    <message>
        <source>%L1 playing</source>
        <translation>%L1 en juego</translation>
    </message>
    <message>
        <source>%L1 waiting</source>
        <translation>%L1 en espera</translation>
    </message>
    <message>
        <source>Tick a line to add it as a person.</source>
        <translation>Marque una línea para añadirla como persona.</translation>
    </message>
    <message>
        <source>Add people</source>
        <translation>Añadir personas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) left out</source>
        <translation>
            <numerusform>1 línea omitida</numerusform>
            <numerusform>%Ln líneas omitidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the headings teams</source>
        <translation>Convertir los títulos en equipos</translation>
    </message>
</context>
<context>
    <name>fairteams::PeoplePaster</name>
    <message>
        <source>Paste into the table</source>
        <translation>Pegar en la tabla</translation>
    </message>
</context>
<context>
    <name>fairteams::PersonMenu</name>
    <message>
        <source>No longer &amp;leader</source>
        <translation>Ya no es &amp;líder</translation>
    </message>
    <message>
        <source>Make &amp;leader</source>
        <translation>Hacer &amp;líder</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>&amp;Mover a</translation>
    </message>
    <message>
        <source>&amp;Swap with</source>
        <translation>&amp;Intercambiar con</translation>
    </message>
    <message>
        <source>Any team</source>
        <translation>Cualquier equipo</translation>
    </message>
    <message>
        <source>coach</source>
        <translation>entrenador</translation>
    </message>
    <message>
        <source>referee</source>
        <translation>árbitro</translation>
    </message>
    <message>
        <source>note-taker</source>
        <translation>secretario</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>No role</source>
        <translation>Sin papel</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A word to show beside the name:</source>
        <translation>Una palabra que aparece junto al nombre:</translation>
    </message>
    <message>
        <source>&amp;Here</source>
        <translation>P&amp;resente</translation>
    </message>
    <message>
        <source>Here, but &amp;not playing</source>
        <translation>Presente, pero &amp;no juega</translation>
    </message>
    <message>
        <source>A&amp;bsent</source>
        <translation>&amp;Ausente</translation>
    </message>
    <message>
        <source>Absent from this activity &amp;only</source>
        <translation>Ausente solo en &amp;esta actividad</translation>
    </message>
    <message>
        <source>L&amp;eaves after this activity</source>
        <translation>Se &amp;va tras esta actividad</translation>
    </message>
    <message>
        <source>Loc&amp;k in this team</source>
        <translation>&amp;Fijar en este equipo</translation>
    </message>
    <message>
        <source>Loc&amp;k in a team</source>
        <translation>&amp;Fijar en un equipo</translation>
    </message>
</context>
<context>
    <name>fairteams::PlacesGrid</name>
    <message>
        <source>Places</source>
        <translation>Plazas</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>A topic runs with so many people, or not at all.</source>
        <translation>Un tema se realiza con esa cantidad de personas, o no se realiza.</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>%1: at least</source>
        <translation>%1: mínimo</translation>
    </message>
    <message>
        <source>%1: at most</source>
        <translation>%1: máximo</translation>
    </message>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Editar las reglas</translation>
    </message>
</context>
<context>
    <name>fairteams::Presenter</name>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>What to show above the large timer:</source>
        <translation>Qué mostrar sobre el temporizador grande:</translation>
    </message>
    <message>
        <source>Change the question</source>
        <translation>Cambiar la pregunta</translation>
    </message>
</context>
<context>
    <name>fairteams::PresenterBar</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>Busque su nombre</translation>
    </message>
    <message>
        <source>A minute less</source>
        <translation>Un minuto menos</translation>
    </message>
    <message>
        <source>Start or pause the countdown</source>
        <translation>Iniciar o pausar el temporizador</translation>
    </message>
    <message>
        <source>A minute more</source>
        <translation>Un minuto más</translation>
    </message>
    <message>
        <source>Clear the countdown</source>
        <translation>Borrar el temporizador</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>First names</source>
        <translation>Solo nombres</translation>
    </message>
    <message>
        <source>Large timer</source>
        <translation>Temporizador grande</translation>
    </message>
    <message>
        <source>Question…</source>
        <translation>Pregunta…</translation>
    </message>
    <message>
        <source>Length of the countdown</source>
        <translation>Duración de la cuenta atrás</translation>
    </message>
    <message>
        <source>Type minutes, or minutes and seconds such as 2:30, and press Enter.</source>
        <translation>Escriba minutos, o minutos y segundos como 2:30, y pulse Intro.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Pick someone</source>
        <translation>Elegir a alguien</translation>
    </message>
</context>
<context>
    <name>fairteams::PreviewModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>To mend after importing</source>
        <translation>Corregir tras importar</translation>
    </message>
    <message>
        <source>Why it is skipped</source>
        <translation>Por qué se omite</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>This line has a problem.</source>
        <translation>Esta línea tiene un problema.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
</context>
<context>
    <name>fairteams::PrintDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print that where there is one.</source>
        <translation>Este ordenador no tiene impresora. Guarde un PDF e imprímalo donde haya una.</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Guardado como «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>1 página</numerusform>
            <numerusform>%Ln páginas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::PrivacyDialog</name>
    <message>
        <source>Privacy</source>
        <translation>Privacidad</translation>
    </message>
    <message>
        <source>Everything stays on this computer</source>
        <translation>Todo se queda en este dispositivo</translation>
    </message>
    <message>
        <source>Fair Teams never uses the network. Nothing about a person is written to disk until you save a class or export teams.</source>
        <translation>Fair Teams nunca usa la red. No se escribe en el disco ningún dato personal hasta que usted guarda una clase o exporta equipos.</translation>
    </message>
    <message>
        <source>Saved classes</source>
        <translation>Clases guardadas</translation>
    </message>
    <message>
        <source>Folder of the saved classes</source>
        <translation>Carpeta de las clases guardadas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Place of the settings</source>
        <translation>Ubicación de los ajustes</translation>
    </message>
    <message>
        <source>What you delete yourself</source>
        <translation>Lo que debe eliminar usted</translation>
    </message>
    <message>
        <source>&amp;Delete everything…</source>
        <translation>&amp;Eliminar todo…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Delete all saved classes, the people in this window, the settings and the recent files? This cannot be undone.</source>
        <translation>¿Eliminar todas las clases guardadas, las personas de esta ventana, los ajustes y la lista de archivos recientes? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete everything</source>
        <translation>Eliminar todo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The saved classes, settings and recent files are deleted.</source>
        <translation>Se eliminaron las clases guardadas, los ajustes y la lista de archivos recientes.</translation>
    </message>
    <message>
        <source>Everything stays beside the program</source>
        <translation>Todo queda junto al programa</translation>
    </message>
    <message>
        <source>They are not encrypted, and on a stick anyone who has it can read them. Keep it as safe as a printed class list.</source>
        <translation>No están cifradas, y en una memoria USB puede leerlas cualquiera que la tenga. Guárdela como una lista de clase impresa.</translation>
    </message>
    <message>
        <source>Only your account can read this folder. The files are not encrypted.</source>
        <translation>Solo su cuenta puede leer esta carpeta. Los archivos no están cifrados.</translation>
    </message>
    <message>
        <source>The size of the window, your choices, the last folder, and where the classes that you used lately are.</source>
        <translation>El tamaño de la ventana, sus preferencias, la última carpeta y dónde están las clases que usó hace poco.</translation>
    </message>
    <message>
        <source>Exports, PDFs, backups and classes that you saved in other folders stay where you put them, and on a stick anyone can read them. Your system may keep its own list of recent files, and its own backups.</source>
        <translation>Las exportaciones, los PDF, las copias de seguridad y las clases guardadas en otras carpetas se quedan donde las puso, y en una memoria USB puede leerlas cualquiera. Su sistema puede tener su propia lista de archivos recientes y sus propias copias.</translation>
    </message>
    <message>
        <source>A class holds its people with their ratings, emails and other columns, the rules, the absences, the teams and, if you turn it on, the history. Each has a file and a previous copy.</source>
        <translation>Una clase contiene sus personas con niveles, correos y otras columnas, las reglas, las ausencias, los equipos y, si lo activa, el historial. Cada una tiene un archivo y una copia anterior.</translation>
    </message>
    <message>
        <source>Everything stays in your Windows profile</source>
        <translation>Todo queda en su perfil de Windows</translation>
    </message>
    <message>
        <source>On a school PC</source>
        <translation>En un equipo del centro</translation>
    </message>
    <message>
        <source>With a roaming profile, Windows copies this folder to the school’s server, where its staff may read it. With a mandatory profile, Windows deletes it when you sign out: use “Back up all”, or the portable Fair Teams on a stick. Ask which you have.</source>
        <translation>Con un perfil móvil, Windows copia esta carpeta al servidor del centro, donde su personal puede leerla. Con un perfil obligatorio, Windows la borra al cerrar la sesión: haga una copia de seguridad de todas las clases o use Fair Teams portátil en una memoria USB. Pregunte cuál tiene.</translation>
    </message>
</context>
<context>
    <name>fairteams::QuestionEditor</name>
    <message>
        <source>Whose question</source>
        <translation>Para quién es la pregunta</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Question for all tables</source>
        <translation>Pregunta para todas las mesas</translation>
    </message>
    <message>
        <source>Question for “%1”</source>
        <translation>Pregunta para «%1»</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Solo para %1</translation>
    </message>
    <message>
        <source>Type a question or a task.</source>
        <translation>Escriba una pregunta o una tarea.</translation>
    </message>
    <message>
        <source>Change the question</source>
        <translation>Cambiar la pregunta</translation>
    </message>
</context>
<context>
    <name>fairteams::QuickRating</name>
    <message>
        <source>Quick rating</source>
        <translation>Niveles rápidos</translation>
    </message>
    <message>
        <source>People to rate</source>
        <translation>Personas por valorar</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>De 1 a %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Press or click a number for each person. Higher is stronger, and the key 0 is 10.</source>
        <translation>Pulse un número para cada persona, o haga clic en él. Más es mejor, y la tecla 0 es 10.</translation>
    </message>
    <message>
        <source>Rate people</source>
        <translation>Valorar a las personas</translation>
    </message>
</context>
<context>
    <name>fairteams::RatingWordsBox</name>
    <message>
        <source>Ratings in words</source>
        <translation>Niveles en palabras</translation>
    </message>
    <message>
        <source>No rating</source>
        <translation>Sin nivel</translation>
    </message>
    <message>
        <source>Give each a number on the scale of the others; for a time, its seconds.</source>
        <translation>Dé a cada uno un número en la escala de los demás; para un tiempo, sus segundos.</translation>
    </message>
</context>
<context>
    <name>fairteams::ReprintNotice</name>
    <message numerus="yes">
        <source>%Ln slip(s) to print again: %1.</source>
        <translation>
            <numerusform>%Ln ficha por reimprimir: %1.</numerusform>
            <numerusform>%Ln fichas por reimprimir: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s) to print again: %1.</source>
        <translation>
            <numerusform>%Ln credencial por reimprimir: %1.</numerusform>
            <numerusform>%Ln credenciales por reimprimir: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print these…</source>
        <translation>Imprimir estas…</translation>
    </message>
    <message>
        <source>Forget what was printed</source>
        <translation>Olvidar lo impreso</translation>
    </message>
</context>
<context>
    <name>fairteams::RestoreDialog</name>
    <message>
        <source>Bring in a backup</source>
        <translation>Traer una copia de seguridad</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>Traer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tick the classes to take from the backup.</source>
        <translation>Marque las clases que quiere tomar de la copia.</translation>
    </message>
    <message numerus="yes">
        <source>It is not on this computer. The backup has %Ln person(s).</source>
        <translation>
            <numerusform>No está en este ordenador. La copia tiene %Ln persona.</numerusform>
            <numerusform>No está en este ordenador. La copia tiene %Ln personas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The class here is damaged. The backup has %Ln person(s).</source>
        <translation>
            <numerusform>La clase de aquí está dañada. La copia tiene %Ln persona.</numerusform>
            <numerusform>La clase de aquí está dañada. La copia tiene %Ln personas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup is newer.</source>
        <translation>La copia es más reciente.</translation>
    </message>
    <message>
        <source>The backup is older. The class here would be kept as a copy.</source>
        <translation>La copia es más antigua. La clase de aquí se conservaría aparte.</translation>
    </message>
    <message>
        <source>Both have changed. The class here would be kept as a copy.</source>
        <translation>Ambas han cambiado. La clase de aquí se conservaría como copia.</translation>
    </message>
</context>
<context>
    <name>fairteams::RosterModel</name>
    <message>
        <source>Add people</source>
        <translation>Añadir personas</translation>
    </message>
    <message>
        <source>Paste into the table</source>
        <translation>Pegar en la tabla</translation>
    </message>
    <message>
        <source>Edit the table</source>
        <translation>Editar la tabla</translation>
    </message>
    <message>
        <source>Type or paste names…</source>
        <translation>Escriba o pegue nombres…</translation>
    </message>
    <message>
        <source>Add a name…</source>
        <translation>Añadir nombre…</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Está</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>sorted ↑</source>
        <translation>orden ↑</translation>
    </message>
    <message>
        <source>sorted ↓</source>
        <translation>orden ↓</translation>
    </message>
</context>
<context>
    <name>fairteams::RosterNotes</name>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Read them as ratings</source>
        <translation>Leerlos como niveles</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>Editar la lista</translation>
    </message>
    <message>
        <source>Give each a line</source>
        <translation>Separar en líneas</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more to mend.</source>
        <translation>
            <numerusform>Queda uno más por corregir.</numerusform>
            <numerusform>Quedan %Ln más por corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it to a private note</source>
        <translation>Pasarlo a una nota privada</translation>
    </message>
</context>
<context>
    <name>fairteams::RosterPanel</name>
    <message>
        <source>View of the people</source>
        <translation>Vista de las personas</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find a person</source>
        <translation>Buscar a una persona</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import people from a file</source>
        <translation>Importar personas desde un archivo</translation>
    </message>
    <message>
        <source>Back to the teams</source>
        <translation>Volver a los equipos</translation>
    </message>
    <message>
        <source>Clear the example</source>
        <translation>Quitar el ejemplo</translation>
    </message>
    <message>
        <source>“Ava: 8” gives a rating, “*Ava” a leader. “#keeper” spreads those who have it.</source>
        <translation>«Ava: 8» da un nivel y «*Ava» un líder. «#portero» reparte a quienes lo tienen.</translation>
    </message>
    <message>
        <source>A–Z</source>
        <translation>A–Z</translation>
    </message>
    <message>
        <source>The register, with nothing but names</source>
        <translation>La lista de asistencia, solo con los nombres</translation>
    </message>
</context>
<context>
    <name>fairteams::RosterView</name>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Press the space bar to mark the selected people as absent or here, and Alt+Down for the menu of a column.</source>
        <translation>La barra espaciadora marca a las personas elegidas como ausentes o presentes, y Alt+Abajo abre el menú de una columna.</translation>
    </message>
</context>
<context>
    <name>fairteams::RoundBar</name>
    <message>
        <source>View of the plan</source>
        <translation>Vista del plan</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>Por persona</translation>
    </message>
    <message>
        <source>Who meets</source>
        <translation>Encuentros</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>A round that is finished is never drawn again.</source>
        <translation>Una ronda terminada nunca se sortea de nuevo.</translation>
    </message>
</context>
<context>
    <name>fairteams::RoundClock</name>
    <message>
        <source>Move on</source>
        <translation>Cambio</translation>
    </message>
</context>
<context>
    <name>fairteams::RoundOfGames</name>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidos</translation>
    </message>
</context>
<context>
    <name>fairteams::RouteModel</name>
    <message>
        <source>Bench</source>
        <translation>Suplentes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>fairteams::RuleBox</name>
    <message>
        <source>Edit the rules</source>
        <translation>Editar las reglas</translation>
    </message>
    <message>
        <source>This rule is one of those that cannot all be kept.</source>
        <translation>Esta regla es una de las que no se pueden cumplir a la vez.</translation>
    </message>
    <message>
        <source>Only in this activity</source>
        <translation>Solo en esta actividad</translation>
    </message>
    <message>
        <source>In every activity</source>
        <translation>En todas las actividades</translation>
    </message>
    <message>
        <source>Click a person first, and then their teams.</source>
        <translation>Haga clic primero en una persona y luego en sus equipos.</translation>
    </message>
</context>
<context>
    <name>fairteams::RuleEditor</name>
    <message>
        <source>Make more important</source>
        <translation>Darle más importancia</translation>
    </message>
    <message>
        <source>Where two rules pull different ways, the one further left wins.</source>
        <translation>Si dos reglas se oponen, gana la que está más a la izquierda.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Quitar esta regla</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>fairteams::RulesPanel</name>
    <message numerus="yes">
        <source>%1 are no longer on the list. Their rules sleep until they return.</source>
        <translation>
            <numerusform>%1 ya no está en la lista. Sus reglas quedan en pausa hasta que vuelva.</numerusform>
            <numerusform>%1 ya no están en la lista. Sus reglas quedan en pausa hasta que vuelvan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Editar las reglas</translation>
    </message>
    <message>
        <source>In every activity</source>
        <translation>En todas las actividades</translation>
    </message>
    <message>
        <source>%1, only in this activity</source>
        <translation>%1, solo en esta actividad</translation>
    </message>
    <message>
        <source>Only in this activity</source>
        <translation>Solo en esta actividad</translation>
    </message>
    <message>
        <source>Only in “%1”</source>
        <translation>Solo en «%1»</translation>
    </message>
    <message>
        <source>Another group</source>
        <translation>Otro grupo</translation>
    </message>
    <message>
        <source>If possible</source>
        <translation>Si es posible</translation>
    </message>
    <message>
        <source>Pick a team</source>
        <translation>Elegir un equipo</translation>
    </message>
    <message>
        <source>The line with the cursor gives way to the sizes and to the other lines.</source>
        <translation>La línea del cursor cede ante los tamaños y las demás líneas.</translation>
    </message>
    <message>
        <source>“%1” is no team. Type a team’s name, colour or number.</source>
        <translation>«%1» no es un equipo. Escriba el nombre, el color o el número de un equipo.</translation>
    </message>
</context>
<context>
    <name>fairteams::SettingsSentence</name>
    <message>
        <source>Number of teams</source>
        <translation>Número de equipos</translation>
    </message>
    <message>
        <source>People per team</source>
        <translation>Personas por equipo</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Dividir por</translation>
    </message>
    <message>
        <source>teams</source>
        <translation>equipos</translation>
    </message>
    <message>
        <source>per team</source>
        <translation>por equipo</translation>
    </message>
    <message>
        <source>own sizes</source>
        <translation>tamaños propios</translation>
    </message>
    <message>
        <source>Team sizes</source>
        <translation>Tamaños de los equipos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>The most that each team can take</source>
        <translation>El máximo que admite cada equipo</translation>
    </message>
    <message>
        <source>capacities</source>
        <translation>capacidades</translation>
    </message>
    <message>
        <source>by choice</source>
        <translation>por elección</translation>
    </message>
    <message>
        <source>one for each</source>
        <translation>uno por valor</translation>
    </message>
    <message>
        <source>Upper limits, as for rooms or cars. Teams are as even as they allow.</source>
        <translation>Límites máximos, como en salas o coches. Los equipos quedan tan iguales como estos permitan.</translation>
    </message>
    <message>
        <source>One team for each value of the column that is kept the same. If it is shown to everyone, its values name the teams.</source>
        <translation>Un equipo por cada valor de la columna que se mantiene igual. Si se muestra a todos, sus valores dan nombre a los equipos.</translation>
    </message>
    <message>
        <source>Team names, colours and the fine points of balance</source>
        <translation>Nombres, colores y los detalles del equilibrio</translation>
    </message>
</context>
<context>
    <name>fairteams::Sharing</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The teams are copied, with their ratings.</source>
        <translation>Equipos copiados, con sus niveles.</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it onto a slide.</source>
        <translation>Imagen copiada. Péguela en una diapositiva.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
    </message>
    <message>
        <source>Excel workbooks</source>
        <translation>Libros de Excel</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Archivos CSV</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>¿Reemplazar %1?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The timer keeps running.</source>
        <translation>El temporizador sigue en marcha.</translation>
    </message>
    <message>
        <source>Stop the timer</source>
        <translation>Parar el temporizador</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>It is for you only, since it holds %1.</source>
        <translation>Es solo para usted, porque contiene %1.</translation>
    </message>
    <message>
        <source>“Hide ratings” is on, since everyone could see this screen.</source>
        <translation>«Ocultar niveles» está activado porque todos podrían ver esta pantalla.</translation>
    </message>
    <message>
        <source>The teams are copied. Paste them into a chat, a document or a spreadsheet.</source>
        <translation>Los equipos se han copiado. Péguelos en un chat, un documento o una hoja de cálculo.</translation>
    </message>
</context>
<context>
    <name>fairteams::SheetForm</name>
    <message>
        <source>Include &amp;ratings</source>
        <translation>Incluir ni&amp;veles</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>A box to tick at the door</source>
        <translation>Casilla para marcar en la entrada</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Sheet of labels</source>
        <translation>Hoja de etiquetas</translation>
    </message>
    <message>
        <source>Start at label</source>
        <translation>Desde la etiqueta</translation>
    </message>
    <message>
        <source>Below the name</source>
        <translation>Bajo el nombre</translation>
    </message>
    <message>
        <source>To print a column here, tick “Show to everyone” in its menu in the table.</source>
        <translation>Para imprimir aquí una columna, marque «Mostrar a todos» en su menú de la tabla.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Columns to print</source>
        <translation>Columnas que imprimir</translation>
    </message>
    <message>
        <source>As the names are written</source>
        <translation>Según están escritos</translation>
    </message>
    <message>
        <source>By surname</source>
        <translation>Por apellido</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Labels count from left to right, row by row.</source>
        <translation>Las etiquetas se cuentan de izquierda a derecha, fila por fila.</translation>
    </message>
    <message>
        <source>A line of instructions</source>
        <translation>Una línea de instrucciones</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Only the open activity</source>
        <translation>Solo la actividad abierta</translation>
    </message>
    <message>
        <source>With their teams</source>
        <translation>Con sus equipos</translation>
    </message>
    <message>
        <source>Team totals and averages</source>
        <translation>Totales y medias de los equipos</translation>
    </message>
</context>
<context>
    <name>fairteams::SheetPicker</name>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>For staff only</source>
        <translation>Solo para el personal</translation>
    </message>
    <message>
        <source>Turn off “Hide ratings” to print this.</source>
        <translation>Desactive «Ocultar niveles» para imprimir esto.</translation>
    </message>
</context>
<context>
    <name>fairteams::SheetPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>fairteams::SizeLine</name>
    <message>
        <source>Sizes are left to chance.</source>
        <translation>Los tamaños quedan al azar.</translation>
    </message>
    <message>
        <source>Sizes %1, and %2 on the bench</source>
        <translation>Tamaños %1; suplentes: %2</translation>
    </message>
    <message>
        <source>Sizes %1</source>
        <translation>Tamaños %1</translation>
    </message>
    <message>
        <source>Those left over</source>
        <translation>Personas restantes</translation>
    </message>
    <message>
        <source>Leftovers: make the sizes even</source>
        <translation>El resto: igualar los tamaños</translation>
    </message>
    <message>
        <source>Leftovers: a smaller last team</source>
        <translation>El resto: último equipo más pequeño</translation>
    </message>
    <message>
        <source>Leftovers: join the other teams</source>
        <translation>El resto: se une a los demás equipos</translation>
    </message>
    <message>
        <source>Leftovers: sit out on the bench</source>
        <translation>El resto: queda de suplente</translation>
    </message>
    <message>
        <source>With totals, a smaller team gets stronger people to make up for the one it lacks. With averages, it does not.</source>
        <translation>Con totales, un equipo más pequeño recibe gente más fuerte para compensar a quien le falta. Con promedios, no.</translation>
    </message>
    <message>
        <source>Leaders stay</source>
        <translation>Líderes fijos</translation>
    </message>
    <message>
        <source>Each leader hosts one table through all rounds, while the others move. A * before a name marks a leader.</source>
        <translation>Cada líder atiende una mesa en todas las rondas, mientras los demás rotan. Un * delante del nombre indica que es líder.</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Estaciones</translation>
    </message>
    <message>
        <source>Nobody returns to a table before they have been to all of them.</source>
        <translation>Nadie vuelve a una mesa antes de haber pasado por todas.</translation>
    </message>
    <message>
        <source>The choices and the places decide the sizes.</source>
        <translation>Las elecciones y las plazas deciden los tamaños.</translation>
    </message>
    <message>
        <source>The sizes differ from round to round.</source>
        <translation>Los tamaños cambian de una ronda a otra.</translation>
    </message>
    <message>
        <source>Compare teams by</source>
        <translation>Comparar por</translation>
    </message>
    <message>
        <source>Compare totals</source>
        <translation>Comparar totales</translation>
    </message>
    <message>
        <source>Compare averages</source>
        <translation>Comparar medias</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>With several rounds, everyone meets as many new people as possible.</source>
        <translation>Con varias rondas, cada persona coincide con tanta gente nueva como sea posible.</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>rondas</translation>
    </message>
</context>
<context>
    <name>fairteams::StandingModel</name>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
</context>
<context>
    <name>fairteams::TablePage</name>
    <message>
        <source>Add a column…</source>
        <translation>Añadir columna…</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the selected people from the list</source>
        <translation>Quitar de la lista a las personas seleccionadas</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir una persona</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Name of the column, such as Gender or Department:</source>
        <translation>Nombre de la columna, como Género o Departamento:</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Añadir una columna</translation>
    </message>
    <message>
        <source>Remove people</source>
        <translation>Quitar personas</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Editar las reglas</translation>
    </message>
    <message>
        <source>The rules now say: %1.</source>
        <translation>Ahora las reglas dicen: %1.</translation>
    </message>
    <message>
        <source>Hidden columns</source>
        <translation>Columnas ocultas</translation>
    </message>
    <message>
        <source>Click a heading to use its column. Right-click a person for their menu.</source>
        <translation>Haga clic en un encabezado para usar su columna. El botón derecho abre el menú de una persona.</translation>
    </message>
    <message>
        <source>Sort &amp;ascending</source>
        <translation>Orden &amp;ascendente</translation>
    </message>
    <message>
        <source>Sort de&amp;scending</source>
        <translation>Orden &amp;descendente</translation>
    </message>
    <message>
        <source>Back to the &amp;order of the list</source>
        <translation>&amp;Volver al orden de la lista</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>Mostrar «%1»</translation>
    </message>
    <message>
        <source>Show “%1” (empty)</source>
        <translation>Mostrar «%1» (vacía)</translation>
    </message>
    <message>
        <source>Show a column</source>
        <translation>Mostrar una columna</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>fairteams::TeamCard</name>
    <message>
        <source>Place the rest</source>
        <translation>Colocar al resto</translation>
    </message>
    <message>
        <source>Seats those who wait as fairly as possible. Nobody else moves.</source>
        <translation>Coloca a quienes esperan de la forma más justa posible. Nadie más cambia de sitio.</translation>
    </message>
    <message>
        <source>Drag people here</source>
        <translation>Arrastre personas aquí</translation>
    </message>
</context>
<context>
    <name>fairteams::TeamMenu</name>
    <message>
        <source>&amp;Hand over to another host</source>
        <translation>&amp;Pasarla a otro anfitrión</translation>
    </message>
    <message>
        <source>&amp;Hand over to another leader</source>
        <translation>&amp;Pasarlo a otro líder</translation>
    </message>
    <message>
        <source>Change the leaders</source>
        <translation>Cambiar los líderes</translation>
    </message>
    <message>
        <source>Move &amp;left</source>
        <translation>Mover a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Move ri&amp;ght</source>
        <translation>Mover a la &amp;derecha</translation>
    </message>
    <message>
        <source>Re&amp;move this team</source>
        <translation>&amp;Quitar este equipo</translation>
    </message>
    <message>
        <source>&amp;Even out the sizes</source>
        <translation>Igualar los &amp;tamaños</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>Name the teams</source>
        <translation>Nombrar los equipos</translation>
    </message>
    <message>
        <source>Their names, with commas between them:</source>
        <translation>Sus nombres, separados por comas:</translation>
    </message>
    <message>
        <source>&amp;Name the teams…</source>
        <translation>&amp;Nombrar los equipos…</translation>
    </message>
    <message>
        <source>Loc&amp;k all teams</source>
        <translation>&amp;Fijar todos los equipos</translation>
    </message>
</context>
<context>
    <name>fairteams::TeamsPanel</name>
    <message>
        <source>Suggest a swap</source>
        <translation>Sugerir cambio</translation>
    </message>
    <message>
        <source>Everyone’s team in each round</source>
        <translation>El equipo de cada persona en cada ronda</translation>
    </message>
    <message>
        <source>There is a note for you. To read it, turn off “Hide ratings” when nobody is watching.</source>
        <translation>Hay una nota para usted. Para leerla, desactive «Ocultar niveles» cuando nadie mire.</translation>
    </message>
    <message>
        <source>The strongest team is compared with the weakest.</source>
        <translation>Se compara el equipo más fuerte con el más débil.</translation>
    </message>
    <message>
        <source>Update teams</source>
        <translation>Actualizar equipos</translation>
    </message>
    <message>
        <source>Whole day: %1</source>
        <translation>Todo el día: %1</translation>
    </message>
</context>
<context>
    <name>fairteams::Tr</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>“%1” is not a rating. Type a number, such as 8 or 7.5.</source>
        <translation>«%1» no es un nivel. Escriba un número, como 8 o 7.5.</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of those.</source>
        <translation>«%1» puede significar %2 o %3. Escriba uno de los dos.</translation>
    </message>
    <message>
        <source>This name is longer than the limit of 200 characters. Shorten it.</source>
        <translation>Este nombre supera el límite de 200 caracteres. Acórtelo.</translation>
    </message>
    <message>
        <source>keep %1 together</source>
        <translation>juntar a %1</translation>
    </message>
    <message>
        <source>keep %1 apart</source>
        <translation>separar a %1</translation>
    </message>
    <message>
        <source>lock %1 in team %2</source>
        <translation>fijar a %1 en el equipo %2</translation>
    </message>
    <message>
        <source>Sharks,Wolves,Eagles,Tigers,Pandas,Foxes,Otters,Bears,Falcons,Dolphins,Lions,Owls</source>
        <extracomment>Team names, separated by commas.</extracomment>
        <translation>Tiburones,Lobos,Águilas,Tigres,Pandas,Jaguares,Nutrias,Osos,Halcones,Delfines,Leones,Búhos</translation>
    </message>
    <message>
        <source>Comets,Rockets,Meteors,Stars,Planets,Moons,Galaxies,Satellites,Pulsars,Suns,Asteroids,Quasars</source>
        <extracomment>Team names, separated by commas.</extracomment>
        <translation>Cometas,Cohetes,Meteoros,Estrellas,Planetas,Lunas,Galaxias,Satélites,Púlsares,Soles,Asteroides,Cuásares</translation>
    </message>
    <message>
        <source>Oak,River,Summit,Meadow,Glacier,Canyon,Forest,Island,Volcano,Lagoon,Dune,Reef</source>
        <extracomment>Team names, separated by commas.</extracomment>
        <translation>Roble,Río,Cumbre,Pradera,Glaciar,Cañón,Bosque,Isla,Volcán,Laguna,Duna,Arrecife</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>The list is up to date: %1 new, %2 gone, %3 still there.</source>
        <translation>La lista está al día. Altas: %1; bajas: %2; siguen: %3.</translation>
    </message>
    <message>
        <source>Everyone was on the list already.</source>
        <translation>Todas las personas estaban ya en la lista.</translation>
    </message>
    <message>
        <source>Their teams came along.</source>
        <translation>También se importaron sus equipos.</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>Europeo occidental (Windows)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Europeo occidental (Mac)</translation>
    </message>
    <message>
        <source>Central European (Windows)</source>
        <translation>Centroeuropeo (Windows)</translation>
    </message>
    <message>
        <source>Baltic (Windows)</source>
        <translation>Báltico (Windows)</translation>
    </message>
    <message>
        <source>Turkish (Windows)</source>
        <translation>Turco (Windows)</translation>
    </message>
    <message>
        <source>Greek (Windows)</source>
        <translation>Griego (Windows)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows)</source>
        <translation>Cirílico (Windows)</translation>
    </message>
    <message>
        <source>Arabic (Windows)</source>
        <translation>Árabe (Windows)</translation>
    </message>
    <message>
        <source>Hebrew (Windows)</source>
        <translation>Hebreo (Windows)</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Western European (ISO)</source>
        <translation>Europeo occidental (ISO)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16)</source>
        <translation>Unicode (UTF-16)</translation>
    </message>
    <message>
        <source>As Excel saves it on this computer</source>
        <translation>Como lo guarda Excel en este dispositivo</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known here. Try “%2”.</source>
        <translation>La codificación «%1» no se reconoce aquí. Pruebe con «%2».</translation>
    </message>
    <message>
        <source>This is a binary file, not a list of people. Open a text file, a CSV file, or an .xlsx or .ods workbook.</source>
        <translation>Es un archivo binario, no una lista de personas. Abra un archivo de texto, un archivo CSV o un libro .xlsx u .ods.</translation>
    </message>
    <message>
        <source>Some of this text is damaged. Save the file again.</source>
        <translation>Parte de este texto está dañado. Vuelva a guardar el archivo.</translation>
    </message>
    <message>
        <source>This text is not in the encoding %1. Choose the encoding that it was saved in.</source>
        <translation>Este texto no tiene la codificación %1. Elija la codificación con la que se guardó.</translation>
    </message>
    <message>
        <source>This file cannot be read (%1). Close it in other programs, and check that you may open it.</source>
        <translation>No se puede leer este archivo (%1). Ciérrelo en otros programas y compruebe que tiene permiso para abrirlo.</translation>
    </message>
    <message>
        <source>This is a plain list, so the choice of a sheet is ignored.</source>
        <translation>Es una lista simple, así que se ignora la elección de hoja.</translation>
    </message>
    <message>
        <source>No sheet “%1” has anything in it. Choose from %2.</source>
        <translation>No hay ninguna hoja «%1» con contenido. Puede elegir: %2.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Es una carpeta. Elija un archivo de su interior.</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>Ese archivo no existe. Compruebe el nombre y la carpeta.</translation>
    </message>
    <message>
        <source>Of the sheets %1, only “%2” is read.</source>
        <translation>De las hojas %1, solo se lee «%2».</translation>
    </message>
    <message>
        <source>The rating column holds mostly text. Choose another column, or none.</source>
        <translation>La columna de nivel contiene sobre todo texto. Elija otra columna o ninguna.</translation>
    </message>
    <message>
        <source>No row is read as a person. Check the header row and the column of names.</source>
        <translation>Ninguna fila se lee como persona. Revise la fila de encabezado y la columna de nombres.</translation>
    </message>
    <message>
        <source>That is more than the limit of 50 rounds. Remove the later ones.</source>
        <translation>Se supera el límite de 50 rondas. Quite las últimas.</translation>
    </message>
    <message>
        <source>That is more than the limit of 1,000 teams. Remove the Team column.</source>
        <translation>Se supera el límite de 1000 equipos. Quite la columna «Team».</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Write one of those.</source>
        <translation>«%1» puede significar %2 o %3. Escriba uno de los dos.</translation>
    </message>
    <message>
        <source>“%1” is not one name and a team from 1 to 1,000. Type it like this: Ava=2</source>
        <translation>«%1» no es un solo nombre con un equipo del 1 al 1000. Escríbalo así: Ana=2</translation>
    </message>
    <message>
        <source>“%1” names fewer than two people. Put commas between the names.</source>
        <translation>«%1» nombra a menos de dos personas. Ponga comas entre los nombres.</translation>
    </message>
    <message>
        <source>“%1” is not on the list. Check the spelling, or add them to the list.</source>
        <translation>«%1» no está en la lista. Revise cómo se escribe o añada a esa persona.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>“%1” is not on the list. Did you mean %2?</source>
        <translation>«%1» no está en la lista. ¿Quiso decir %2?</translation>
    </message>
    <message>
        <source>“%1” fits more than one person. Did you mean %2?</source>
        <translation>«%1» corresponde a más de una persona. ¿Quiso decir %2?</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are skipped. They stand above the header.</source>
        <translation>Se omiten las filas %1 a %2. Están encima del encabezado.</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are skipped. They belong to another table.</source>
        <translation>Se omiten las filas %1 a %2. Pertenecen a otra tabla.</translation>
    </message>
    <message>
        <source>It stands above the header.</source>
        <translation>Está encima del encabezado.</translation>
    </message>
    <message>
        <source>It is the header.</source>
        <translation>Es el encabezado.</translation>
    </message>
    <message>
        <source>It looks like a title.</source>
        <translation>Parece un título.</translation>
    </message>
    <message>
        <source>It repeats the header.</source>
        <translation>Repite el encabezado.</translation>
    </message>
    <message>
        <source>It belongs to another table.</source>
        <translation>Pertenece a otra tabla.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>No tiene nombre.</translation>
    </message>
    <message>
        <source>It looks like a total.</source>
        <translation>Parece un total.</translation>
    </message>
    <message>
        <source>It is a placeholder.</source>
        <translation>Es una fila de relleno.</translation>
    </message>
    <message>
        <source>The sign-up was cancelled.</source>
        <translation>La inscripción se canceló.</translation>
    </message>
    <message>
        <source>You left it out.</source>
        <translation>Usted la excluyó.</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put a name or number that holds a comma in quotes.</source>
        <translation>Esta fila tiene más celdas que el encabezado. Ponga entre comillas los nombres o números que contengan una coma.</translation>
    </message>
    <message>
        <source>Row %1 is skipped. %2</source>
        <translation>Se omite la fila %1. %2</translation>
    </message>
    <message>
        <source>Row %1, “%2”, is skipped. %3</source>
        <translation>Se omite la fila %1, «%2». %3</translation>
    </message>
    <message>
        <source>This kind of document cannot be opened. Copy the names in it and paste them, or save it as .xlsx, .ods or CSV.</source>
        <translation>Este tipo de documento no se puede abrir. Copie los nombres y péguelos, o guárdelo como .xlsx, .ods o CSV.</translation>
    </message>
    <message>
        <source>This is an old Office file, such as an .xls workbook. Save it as .xlsx or CSV, or copy its cells and paste them.</source>
        <translation>Es un archivo antiguo de Office, como un libro .xls. Guárdelo como .xlsx o CSV, o copie sus celdas y péguelas.</translation>
    </message>
    <message>
        <source>There are no people in it. Put one person on each line or row.</source>
        <translation>No contiene personas. Ponga una persona en cada línea o fila.</translation>
    </message>
    <message>
        <source>This is larger than the limit of 20 MB. Copy just the people into a new file.</source>
        <translation>Se supera el límite de 20 MB. Copie solo las personas en un archivo nuevo.</translation>
    </message>
    <message>
        <source>A PDF cannot be opened. Select the names in it, copy them and paste them.</source>
        <translation>No se puede abrir un PDF. Seleccione los nombres, cópielos y péguelos.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are %2.</source>
        <translation>No hay ninguna columna «%1». Columnas disponibles: %2.</translation>
    </message>
    <message>
        <source>“%1” fits several columns: %2. Name one of them in full.</source>
        <translation>«%1» corresponde a varias columnas: %2. Indique el nombre completo de una.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The names are read from %1.</source>
        <translation>Los nombres se leen de %1.</translation>
    </message>
    <message>
        <source>Row %1 is read as the header.</source>
        <translation>La fila %1 se lee como encabezado.</translation>
    </message>
    <message>
        <source>No leaders are read from “%1”. Mark leaders there with yes or x.</source>
        <translation>No se lee ningún líder de «%1». Marque allí a los líderes con «sí» o «x».</translation>
    </message>
    <message>
        <source>No ratings are read. If %1 holds them, choose it as the rating column.</source>
        <translation>No se lee ningún nivel. Si están en %1, elíjala como columna de nivel.</translation>
    </message>
    <message>
        <source>No ratings are read. To use some, choose the rating column among %1.</source>
        <translation>No se lee ningún nivel. Para usarlos, elija la columna de nivel entre %1.</translation>
    </message>
    <message>
        <source>People marked %1 have no rating.</source>
        <translation>Las personas marcadas con %1 no tienen nivel.</translation>
    </message>
    <message>
        <source>No column of names was found. Head it “Name”, or choose the name column.</source>
        <translation>No se encontró ninguna columna de nombres. Titúlela «Nombre» o elija la columna.</translation>
    </message>
    <message>
        <source>In the column “%1”: %2</source>
        <translation>En la columna «%1»: %2</translation>
    </message>
    <message>
        <source>Line %1 is read as a person called “%2”, without a rating. Mend it if that is wrong.</source>
        <translation>La línea %1 se lee como una persona llamada «%2», sin nivel. Corríjala si no es así.</translation>
    </message>
    <message>
        <source>Line %1 is read as one person. If it names several, give each a line.</source>
        <translation>La línea %1 se lee como una sola persona. Si son varias, ponga cada una en su línea.</translation>
    </message>
    <message numerus="yes">
        <source>%1 are on the list more than once. Each counts as a person.</source>
        <translation>
            <numerusform>%1 aparece más de una vez en la lista. Cada entrada cuenta como una persona.</numerusform>
            <numerusform>%1 aparecen más de una vez en la lista. Cada entrada cuenta como una persona.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most names end in a number, as “%1” does. The numbers are not read as ratings.</source>
        <translation>La mayoría de los nombres terminan en un número, como «%1». Los números no se leen como niveles.</translation>
    </message>
    <message>
        <source>That is more than the limit of 10,000 people. Split the list into smaller ones.</source>
        <translation>Se supera el límite de 10&#xa0;000 personas. Divida la lista en otras más pequeñas.</translation>
    </message>
    <message>
        <source>This workbook unpacks to more than the limit of 100 MB. Copy just the people into a new file.</source>
        <translation>Al descomprimirse, este libro supera el límite de 100 MB. Copie solo las personas en un archivo nuevo.</translation>
    </message>
    <message>
        <source>This workbook is damaged or incomplete. Download or save it again, or copy its cells and paste them.</source>
        <translation>Este libro está dañado o incompleto. Vuelva a descargarlo o guardarlo, o copie sus celdas y péguelas.</translation>
    </message>
    <message>
        <source>This workbook is protected by a password. Save a copy without the password, or copy its cells and paste them.</source>
        <translation>Este libro está protegido con contraseña. Guarde una copia sin contraseña, o copie sus celdas y péguelas.</translation>
    </message>
    <message>
        <source>There must be at least one round.</source>
        <translation>Debe haber al menos una ronda.</translation>
    </message>
    <message>
        <source>The search was stopped. This is the best plan found so far.</source>
        <translation>Se detuvo la búsqueda. Este es el mejor plan encontrado hasta ahora.</translation>
    </message>
    <message>
        <source>Nobody meets twice, except those kept together.</source>
        <translation>Nadie coincide dos veces, salvo quienes deben ir juntos.</translation>
    </message>
    <message>
        <source>Nobody meets twice, counting earlier teams.</source>
        <translation>Nadie coincide dos veces, contando los equipos previos.</translation>
    </message>
    <message>
        <source>Nobody meets twice.</source>
        <translation>Nadie coincide dos veces.</translation>
    </message>
    <message>
        <source>%1 and %2 meet twice.</source>
        <translation>%1 y %2 coinciden dos veces.</translation>
    </message>
    <message>
        <source>%1 and %2 meet %3 times.</source>
        <translation>%1 y %2 coinciden %3 veces.</translation>
    </message>
    <message>
        <source>That is more than the limit of 10,000 rules. Remove some, or join them into groups.</source>
        <translation>Se supera el límite de 10&#xa0;000 reglas. Quite algunas o únalas en grupos.</translation>
    </message>
    <message>
        <source>%1 is locked in team %2, but there is no such team now. Unlock them, or make more teams.</source>
        <translation>%1 tiene puesto fijo en el equipo %2, pero ese equipo ahora no existe. Suelte a esa persona o cree más equipos.</translation>
    </message>
    <message>
        <source>This rule cannot be kept with %1 teams: %2. Change it, or change the number of teams.</source>
        <translation>Esta regla no se puede cumplir si el número de equipos es %1: %2. Cambie la regla o el número de equipos.</translation>
    </message>
    <message>
        <source>These rules cannot all be kept with %1 teams: %2. Change one of them, or change the number of teams.</source>
        <translation>Estas reglas no se pueden cumplir a la vez si el número de equipos es %1: %2. Cambie una de ellas o el número de equipos.</translation>
    </message>
    <message>
        <source>Sizes are uneven (%1 instead of %2) because of the rules: %3.</source>
        <translation>Los tamaños son desiguales (%1 en lugar de %2) debido a las reglas: %3.</translation>
    </message>
    <message>
        <source>Team sizes differ by one: %1.</source>
        <translation>Los tamaños de los equipos difieren en uno: %1.</translation>
    </message>
    <message>
        <source>It is undecided whether these rules can all be kept: the search ended without an answer. Remove some rules, or allow more teams.</source>
        <translation>No se sabe si estas reglas se pueden cumplir a la vez: la búsqueda terminó sin respuesta. Quite algunas reglas o permita más equipos.</translation>
    </message>
    <message>
        <source>This is the only best split, so shuffling gives the same teams.</source>
        <translation>Este es el único reparto óptimo, así que al mezclar salen los mismos equipos.</translation>
    </message>
    <message>
        <source>No other split this good was found.</source>
        <translation>No se encontró otro reparto igual de bueno.</translation>
    </message>
    <message>
        <source>The search was stopped. These are the best teams found so far.</source>
        <translation>Se detuvo la búsqueda. Estos son los mejores equipos encontrados hasta ahora.</translation>
    </message>
    <message>
        <source>There must be at least one team.</source>
        <translation>Debe haber al menos un equipo.</translation>
    </message>
    <message>
        <source>%1 people cannot fill %2 teams. Choose fewer teams, or add people.</source>
        <translation>%1 personas no bastan para %2 equipos. Elija menos equipos o añada personas.</translation>
    </message>
    <message>
        <source>A team must have at least one person.</source>
        <translation>Un equipo debe tener al menos una persona.</translation>
    </message>
    <message>
        <source>%1 people cannot fill a team of %2. Choose a smaller size.</source>
        <translation>%1 personas no bastan para un equipo de %2. Elija un tamaño menor.</translation>
    </message>
    <message>
        <source>Type the team sizes as whole numbers above 0, such as 5, 3, 2.</source>
        <translation>Escriba los tamaños como números enteros mayores que 0, por ejemplo 5, 3, 2.</translation>
    </message>
    <message>
        <source>The sizes add up to %1, but %2 people are here. Change a size.</source>
        <translation>Los tamaños suman %1, pero hay %2 personas presentes. Cambie un tamaño.</translation>
    </message>
    <message>
        <source>That is more than the limit of 1,000 teams. Choose fewer or larger teams.</source>
        <translation>Se supera el límite de 1000 equipos. Elija menos equipos o equipos más grandes.</translation>
    </message>
    <message>
        <source>Teams need at least 2 people. Add names, one on each line.</source>
        <translation>Para formar equipos hacen falta al menos 2 personas. Añada nombres, uno por línea.</translation>
    </message>
    <message>
        <source>another program is saving it</source>
        <translation>otro programa lo está guardando</translation>
    </message>
    <message>
        <source>its folder is missing, full or read-only</source>
        <translation>su carpeta no existe, está llena o es de solo lectura</translation>
    </message>
    <message>
        <source>“%1” was changed or removed by another window or program, so it was left as it is.</source>
        <translation>Otra ventana u otro programa modificó o eliminó «%1», así que se dejó como está.</translation>
    </message>
    <message>
        <source>“%1” is not a class that can be opened, so it is not overwritten. Choose another name. %2</source>
        <translation>«%1» no es una clase que se pueda abrir, así que no se sobrescribe. Elija otro nombre. %2</translation>
    </message>
    <message>
        <source>“%1” could not be deleted (%2). Delete it in your file manager.</source>
        <translation>No se pudo eliminar «%1» (%2). Elimínelo con su explorador de archivos.</translation>
    </message>
    <message>
        <source>Two columns have the same name.</source>
        <translation>Dos columnas tienen el mismo nombre.</translation>
    </message>
    <message>
        <source>A lock holds exactly one person.</source>
        <translation>Un puesto fijo debe ser de exactamente una persona.</translation>
    </message>
    <message>
        <source>Two teams have the same colour.</source>
        <translation>Dos equipos tienen el mismo color.</translation>
    </message>
    <message>
        <source>A person has two places in one round.</source>
        <translation>Una persona tiene dos puestos en una ronda.</translation>
    </message>
    <message>
        <source>A round has at least one team.</source>
        <translation>Una ronda debe tener al menos un equipo.</translation>
    </message>
    <message>
        <source>A past draw has at least one round.</source>
        <translation>Un sorteo previo debe tener al menos una ronda.</translation>
    </message>
    <message>
        <source>This class file is damaged. %1</source>
        <translation>Este archivo de clase está dañado. %1</translation>
    </message>
    <message>
        <source>It is cut short or garbled near byte %1.</source>
        <translation>Está cortado o es ilegible cerca del byte %1.</translation>
    </message>
    <message>
        <source>This is not a Fair Teams class file, or it is damaged.</source>
        <translation>No es un archivo de clase de Fair Teams o está dañado.</translation>
    </message>
    <message>
        <source>This class was saved by a newer version of Fair Teams. Update Fair Teams to open it.</source>
        <translation>Esta clase se guardó con una versión más reciente de Fair Teams. Actualice Fair Teams para abrirla.</translation>
    </message>
    <message>
        <source>A class holds at most 10,000 people. Remove some to save it.</source>
        <translation>Una clase admite como máximo 10&#xa0;000 personas. Quite algunas para guardarla.</translation>
    </message>
    <message>
        <source>A class holds at most 10,000 rules. Remove some to save it.</source>
        <translation>Una clase admite como máximo 10&#xa0;000 reglas. Quite algunas para guardarla.</translation>
    </message>
    <message>
        <source>This class is past the limit of 20 MB. Delete past draws or columns to save it.</source>
        <translation>Esta clase supera el límite de 20 MB. Elimine sorteos previos o columnas para guardarla.</translation>
    </message>
    <message>
        <source>This class would not open again, so undo the last change. Opening it would say: %1</source>
        <translation>Esta clase no se podría volver a abrir, así que deshaga el último cambio. Al abrirla aparecería: %1</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Debe ser un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Falta ese dato.</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>Ese campo no existe.</translation>
    </message>
    <message>
        <source>The fault is at “%1”. %2</source>
        <translation>El error está en «%1». %2</translation>
    </message>
    <message>
        <source>It must be a set of named fields.</source>
        <translation>Debe ser un conjunto de campos con nombre.</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>Debe ser texto.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Debe ser true o false.</translation>
    </message>
    <message>
        <source>It must be a number from 0 to %1.</source>
        <translation>Debe ser un número de 0 a %1.</translation>
    </message>
    <message>
        <source>It must be a date such as 2026-09-14.</source>
        <translation>Debe ser una fecha como 2026-09-14.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Debe ser uno de estos valores: %1.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Debe ser una lista.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 entries.</source>
        <translation>El número de entradas supera el límite de %L1.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>Canvas knows people by the columns ID, SIS User ID and SIS Login ID, never by name, and nobody here has one. Import the gradebook that Canvas exports.</source>
        <translation>Canvas identifica a las personas por las columnas ID, SIS User ID y SIS Login ID, nunca por el nombre, y aquí nadie tiene esos datos. Importe el libro de calificaciones que exporta Canvas.</translation>
    </message>
    <message>
        <source>Left out for lack of a Canvas id: %1. Place them by hand in Canvas.</source>
        <translation>Se omite, por no tener ID de Canvas, a %1. Haga la asignación a mano en Canvas.</translation>
    </message>
    <message>
        <source>%1 share an id, and Canvas puts each id in one group only. Correct the ids and export again.</source>
        <translation>%1 comparten un ID, y Canvas pone cada ID en un solo grupo. Corrija los ID y vuelva a exportar.</translation>
    </message>
    <message>
        <source>Two teams are called “%1” and would become one. Rename one of them.</source>
        <translation>Dos equipos se llaman «%1» y se convertirían en uno. Renombre uno de ellos.</translation>
    </message>
    <message>
        <source>In a file, “Bench” stands for those who sit out. Rename the team of that name.</source>
        <translation>En un archivo, «Bench» designa a los suplentes. Renombre el equipo que se llama así.</translation>
    </message>
    <message>
        <source>There are no teams to export yet. Create teams first.</source>
        <translation>Aún no hay equipos que exportar. Cree equipos primero.</translation>
    </message>
    <message>
        <source>“%1” could not be written (%2). Check that the disk is connected, has room and allows writing, or choose another place.</source>
        <translation>No se pudo escribir «%1» (%2). Compruebe que el disco está conectado, tiene espacio y permite escribir, o elija otro lugar.</translation>
    </message>
    <message>
        <source>it is a folder or a device</source>
        <translation>es una carpeta o un dispositivo</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Suplentes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>%1 (leader)</source>
        <translation>%1 (líder)</translation>
    </message>
    <message>
        <source>(total %1, average %2)</source>
        <translation>(total %1, promedio %2)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausentes</translation>
    </message>
    <message>
        <source>The workbook could not be put together in the temporary folder. Make room on the disk, or export a CSV file instead.</source>
        <translation>No se pudo generar el libro en la carpeta temporal. Libere espacio en el disco o exporte un archivo CSV.</translation>
    </message>
    <message>
        <source>Zoom takes at most 100 rooms. Choose fewer teams.</source>
        <translation>Zoom admite como máximo 100 salas. Elija menos equipos.</translation>
    </message>
    <message>
        <source>Zoom takes at most 1,000 people. Split the list into smaller ones.</source>
        <translation>Zoom admite como máximo 1000 personas. Divida la lista en otras más pequeñas.</translation>
    </message>
    <message>
        <source>%1 share an email, and Zoom puts each email in one room only. Place them by hand in Zoom.</source>
        <translation>%1 comparten un correo, y Zoom pone cada correo en una sola sala. Haga la asignación a mano en Zoom.</translation>
    </message>
    <message>
        <source>A class needs a name. Type one, such as 7B:</source>
        <translation>La clase necesita un nombre. Escriba uno, como 2B:</translation>
    </message>
    <message>
        <source>That is longer than the limit of 200 characters. Type a shorter name:</source>
        <translation>Se supera el límite de 200 caracteres. Escriba un nombre más corto:</translation>
    </message>
    <message>
        <source>Another class has that name. Type a different one:</source>
        <translation>Otra clase tiene ese nombre. Escriba uno distinto:</translation>
    </message>
    <message>
        <source>Name of the class, such as 7B:</source>
        <translation>Nombre de la clase, como 2B:</translation>
    </message>
    <message>
        <source>Delete “%1” with its people and history? This cannot be undone.</source>
        <translation>¿Eliminar «%1» con sus personas y su historial? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>Eliminar clase</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved. Save them somewhere else?</source>
        <translation>No se pudieron guardar sus últimos cambios. ¿Guardarlos en otro lugar?</translation>
    </message>
    <message>
        <source>This class is not saved. Save it for next time?</source>
        <translation>Esta clase no está guardada. ¿Guardarla para la próxima vez?</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Save class…</source>
        <translation>Guardar clase…</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>The classes are deleted, but the settings in “%1” could not be. Delete them by hand.</source>
        <translation>Se eliminaron las clases, pero no se pudieron eliminar los ajustes de «%1». Elimínelos a mano.</translation>
    </message>
    <message>
        <source>Swap two people</source>
        <translation>Intercambiar a dos personas</translation>
    </message>
    <message>
        <source>Rename a team</source>
        <translation>Renombrar un equipo</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>Busque su nombre</translation>
    </message>
    <message>
        <source>There are no teams yet.</source>
        <translation>Aún no hay equipos.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (continuación)</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Total %1</translation>
    </message>
    <message>
        <source>Average %1</source>
        <translation>Promedio %1</translation>
    </message>
    <message>
        <source>The sheet could not be printed. Check the printer, or save the sheet as a PDF.</source>
        <translation>No se pudo imprimir la hoja. Revise la impresora o guarde la hoja como PDF.</translation>
    </message>
    <message>
        <source>Cut along the lines.</source>
        <translation>Recorte por las líneas.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>That is more than the limit of 100 columns. Copy only those that you need.</source>
        <translation>Se supera el límite de 100 columnas. Copie solo las que necesite.</translation>
    </message>
    <message>
        <source>Row %1 of the pasted cells belongs to nobody. Start higher up, or add the names first.</source>
        <translation>La fila %1 de las celdas pegadas no corresponde a nadie. Empiece más arriba o añada primero los nombres.</translation>
    </message>
    <message>
        <source>Total %1 · average %2</source>
        <translation>Total %1 · promedio %2</translation>
    </message>
    <message>
        <source>Rule broken: %1</source>
        <translation>Regla incumplida: %1</translation>
    </message>
    <message>
        <source>Not in a team yet</source>
        <translation>Aún sin equipo</translation>
    </message>
    <message>
        <source>The rating %1 is out of range. Use a number from 0 to 100000.</source>
        <translation>El nivel %1 está fuera de rango. Use un número de 0 a 100000.</translation>
    </message>
    <message>
        <source>With only one team it is not possible to %1. Choose more teams.</source>
        <translation>Con un solo equipo esto no es posible: %1. Elija más equipos.</translation>
    </message>
    <message>
        <source>Only the column “%1” tells who is who. Check that it holds Canvas’s own ids.</source>
        <translation>Solo la columna «%1» indica quién es quién. Compruebe que contiene los ID propios de Canvas.</translation>
    </message>
    <message>
        <source>Zoom places people by email, and nobody here has one. Fill in the Email column of the table.</source>
        <translation>Zoom asigna a las personas por su correo, y aquí nadie tiene uno. Rellene la columna «Correo» de la tabla.</translation>
    </message>
    <message>
        <source>“%1” ends in a number, which is not read as a rating.</source>
        <translation>«%1» termina en un número, que no se lee como nivel.</translation>
    </message>
    <message>
        <source>Without a host: %1. Make someone there a leader.</source>
        <translation>Sin anfitrión: %1. Nombre líder a alguien de allí.</translation>
    </message>
    <message>
        <source>Back at a station before they have been to all: %1.</source>
        <translation>Vuelven a una estación antes de pasar por todas: %1.</translation>
    </message>
    <message>
        <source>“%1” in a rule fits nobody on the list, or more than one person. Correct the rule.</source>
        <translation>«%1», en una regla, no corresponde a nadie de la lista o corresponde a varias personas. Corrija la regla.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>This class has no named activities to plan. Add some first.</source>
        <translation>Esta clase no tiene actividades con nombre que planificar. Añada alguna primero.</translation>
    </message>
    <message>
        <source>The activities have %1 rounds in all, more than the limit of %2. Choose fewer rounds.</source>
        <translation>Las actividades suman %1 rondas, más que el límite de %2. Elija menos rondas.</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>No juega</translation>
    </message>
    <message>
        <source>the rating</source>
        <translation>el nivel</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>menos es mejor</translation>
    </message>
    <message>
        <source>on cards</source>
        <translation>en tarjetas</translation>
    </message>
    <message>
        <source>everyone sees it</source>
        <translation>todos la ven</translation>
    </message>
    <message>
        <source>Drop to move here</source>
        <translation>Suelte para mover aquí</translation>
    </message>
    <message>
        <source>Drop to swap with %1</source>
        <translation>Suelte para cambiar con %1</translation>
    </message>
    <message>
        <source>Would break a rule: %1</source>
        <translation>Incumpliría una regla: %1</translation>
    </message>
    <message>
        <source>Nobody has that name.</source>
        <translation>Nadie se llama así.</translation>
    </message>
    <message>
        <source>%L1 people match. Type more of the name.</source>
        <translation>Coinciden %L1 personas. Escriba más del nombre.</translation>
    </message>
    <message>
        <source>Mix %1</source>
        <translation>Mezclar %1</translation>
    </message>
    <message>
        <source>Each team gets its share of “%1”.</source>
        <translation>Cada equipo recibe su parte de «%1».</translation>
    </message>
    <message>
        <source>%1 uneven</source>
        <translation>%1: desigual</translation>
    </message>
    <message>
        <source>%1 mixed</source>
        <translation>%1: repartido</translation>
    </message>
    <message>
        <source>Some teams have more or less than their share of “%1”.</source>
        <translation>Algunos equipos tienen más o menos que su parte de «%1».</translation>
    </message>
    <message>
        <source>Every team has its share of “%1”.</source>
        <translation>Cada equipo tiene su parte de «%1».</translation>
    </message>
    <message>
        <source>Split the strongest</source>
        <translation>Repartir a los mejores</translation>
    </message>
    <message>
        <source>The best-rated people go to different teams, even if the totals are then further apart.</source>
        <translation>Las personas de mayor nivel van a equipos distintos, aunque así los totales difieran más.</translation>
    </message>
    <message>
        <source>Totals are equal.</source>
        <translation>Los totales son iguales.</translation>
    </message>
    <message>
        <source>Averages are equal.</source>
        <translation>Los promedios son iguales.</translation>
    </message>
    <message>
        <source>Totals differ by %1, the best possible.</source>
        <translation>Los totales difieren en %1, lo mejor posible.</translation>
    </message>
    <message>
        <source>Averages differ by %1, the best possible.</source>
        <translation>Los promedios difieren en %1, lo mejor posible.</translation>
    </message>
    <message>
        <source>Totals differ by %1, the best found.</source>
        <translation>Los totales difieren en %1, lo mejor que se encontró.</translation>
    </message>
    <message>
        <source>Averages differ by %1, the best found.</source>
        <translation>Los promedios difieren en %1, lo mejor que se encontró.</translation>
    </message>
    <message>
        <source>Totals differ by %1.</source>
        <translation>Los totales difieren en %1.</translation>
    </message>
    <message>
        <source>Averages differ by %1.</source>
        <translation>Los promedios difieren en %1.</translation>
    </message>
    <message>
        <source>Opponents are equal in strength.</source>
        <translation>Los rivales tienen la misma fuerza.</translation>
    </message>
    <message>
        <source>Opponents differ by at most %1.</source>
        <translation>Los rivales difieren como mucho en %1.</translation>
    </message>
    <message>
        <source>Activity %1</source>
        <translation>Actividad %1</translation>
    </message>
    <message>
        <source>There is no activity “%1”. This class has none with a name.</source>
        <translation>No existe la actividad «%1». Esta clase no tiene ninguna con nombre.</translation>
    </message>
    <message>
        <source>There is no activity “%1”. This class has %2.</source>
        <translation>No existe la actividad «%1». Esta clase tiene %2.</translation>
    </message>
    <message>
        <source>A class holds at most %1 activities. Delete one first.</source>
        <translation>Una clase admite como máximo %1 actividades. Elimine una primero.</translation>
    </message>
    <message>
        <source>An activity needs a name of at most %1 characters.</source>
        <translation>Una actividad necesita un nombre de %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Another activity is called “%1”. Choose a different name.</source>
        <translation>Otra actividad se llama «%1». Elija otro nombre.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The file has none but the names.</source>
        <translation>No existe la columna «%1». El archivo solo tiene los nombres.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The file has %2.</source>
        <translation>No existe la columna «%1». El archivo tiene %2.</translation>
    </message>
    <message>
        <source>The column “%1” does not hold numbers, so it cannot be the rating. Choose one that does.</source>
        <translation>La columna «%1» no contiene números, así que no puede ser el nivel. Elija una que los tenga.</translation>
    </message>
    <message>
        <source>A column needs a name. Type one.</source>
        <translation>Una columna necesita un nombre. Escriba uno.</translation>
    </message>
    <message>
        <source>Another column is called “%1”. Choose a different name.</source>
        <translation>Otra columna se llama «%1». Elija otro nombre.</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 columns. Delete one first.</source>
        <translation>Eso supera el límite de %L1 columnas. Elimine una primero.</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 rules. Remove some first.</source>
        <translation>Eso supera el límite de %L1 reglas. Quite algunas primero.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The games that are left need at least %1 min.</source>
        <translation>Los partidos que quedan necesitan al menos %1 min.</translation>
    </message>
    <message>
        <source>Games need at least two teams. Choose more teams, or smaller ones.</source>
        <translation>Los partidos necesitan al menos dos equipos. Elija más equipos, o más pequeños.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 teams in a league. Choose fewer teams, or matches.</source>
        <translation>Eso supera el límite de %1 equipos en una liga. Elija menos equipos, o cruces.</translation>
    </message>
    <message>
        <source>Matches and stations do not go together. Turn one of them off.</source>
        <translation>Los cruces y las estaciones no van juntos. Desactive una de las dos cosas.</translation>
    </message>
    <message>
        <source>Win %1, draw %2, loss %3. Ties go by difference, then by the most scored, then by the games between those who are level.</source>
        <translation>Victoria %1, empate %2, derrota %3. Desempatan la diferencia, luego los tantos a favor y luego los partidos entre los empatados.</translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Type one such as 9:30 or 14:00.</source>
        <translation>«%1» no es una hora. Escriba una como 9:30 o 14:00.</translation>
    </message>
    <message>
        <source>Beside the other ratings, the point in “%1” could mark thousands. Type %2 or %3.</source>
        <translation>Junto a los demás niveles, el punto de «%1» podría separar miles. Escriba %2 o %3.</translation>
    </message>
    <message>
        <source>Alone in a team: %1.</source>
        <translation>A solas en un equipo: %1.</translation>
    </message>
    <message>
        <source>The comparison leaves out %1, who is alone.</source>
        <translation>La comparación no incluye a %1, que está a solas.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 rounds. Choose fewer rounds.</source>
        <translation>Eso supera el límite de %1 rondas. Elija menos rondas.</translation>
    </message>
    <message>
        <source>Those kept together are not counted.</source>
        <translation>No se cuenta a quienes deben ir juntos.</translation>
    </message>
    <message>
        <source>No pair has met before, except those kept together.</source>
        <translation>Ninguna pareja ha coincidido antes, salvo quienes deben ir juntos.</translation>
    </message>
    <message>
        <source>No pair has met before.</source>
        <translation>Ninguna pareja ha coincidido antes.</translation>
    </message>
    <message>
        <source>No plan was found that takes everyone to every station before they return to one. Returning early: %1.</source>
        <translation>No se encontró un plan que lleve a todos a cada estación antes de repetir una. Repiten antes: %1.</translation>
    </message>
    <message>
        <source>The rules come first, so these hosts change tables: %1.</source>
        <translation>Las reglas van primero, así que estos anfitriones cambian de mesa: %1.</translation>
    </message>
    <message>
        <source>The search gave up on the rules in a later round. That round starts from a copy of the one before, so team-mates and those who sit out may repeat.</source>
        <translation>La búsqueda desistió con las reglas en una ronda posterior. Esa ronda parte de una copia de la anterior, así que pueden repetirse compañeros y suplentes.</translation>
    </message>
    <message>
        <source>Read as %1, this text would lose letters such as Š, Œ or ’. Choose the encoding that it was saved in, most likely a Windows one.</source>
        <translation>Leído como %1, este texto perdería letras como Š, Œ o ’. Elija la codificación con que se guardó, seguramente una de Windows.</translation>
    </message>
    <message>
        <source>Marked absent, as waiting or out: %1.</source>
        <translation>Marcados como ausentes, por estar en espera o de baja: %1.</translation>
    </message>
    <message>
        <source>Guests of %1 are not on the list. Add each who plays.</source>
        <translation>Los invitados de %1 no están en la lista. Añada a quienes jueguen.</translation>
    </message>
    <message>
        <source>Names that share a line are read as one person each.</source>
        <translation>Los nombres que comparten línea se leen como una persona cada uno.</translation>
    </message>
    <message>
        <source>Guest of %1</source>
        <translation>Invitado de %1</translation>
    </message>
    <message>
        <source>Guest %1 of %2</source>
        <translation>Invitado %1 de %2</translation>
    </message>
    <message>
        <source>It is a part of the mail.</source>
        <translation>Es parte del correo.</translation>
    </message>
    <message>
        <source>It is a spreadsheet’s error.</source>
        <translation>Es un error de la hoja de cálculo.</translation>
    </message>
    <message>
        <source>It is not one of the numbered or bulleted names.</source>
        <translation>No es uno de los nombres con número o viñeta.</translation>
    </message>
    <message>
        <source>It is a heading.</source>
        <translation>Es un encabezado.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, is left out. %3</source>
        <translation>Se omite la línea %1, «%2». %3</translation>
    </message>
    <message>
        <source>Further lines that are left out: %L1.</source>
        <translation>Otras líneas omitidas: %L1.</translation>
    </message>
    <message>
        <source>Is %1 right for %2? The other ratings run from %3 to %4.</source>
        <translation>¿Es correcto %1 para %2? Los demás niveles van de %3 a %4.</translation>
    </message>
    <message>
        <source>Are numbers such as %1 really ratings? They are read so, but look like years or ids.</source>
        <translation>¿Son de verdad niveles los números como %1? Se leen así, pero parecen años o ID.</translation>
    </message>
    <message>
        <source>The names are read from %1, not from %2. Choose the name column if that is wrong.</source>
        <translation>Los nombres se leen de %1, no de %2. Elija la columna de nombres si no es correcto.</translation>
    </message>
    <message>
        <source>No names were found, so people go by their ids in %1.</source>
        <translation>No se encontraron nombres, así que se usan los ID de %1.</translation>
    </message>
    <message>
        <source>The ratings are read from %1.</source>
        <translation>Los niveles se leen de %1.</translation>
    </message>
    <message>
        <source>Are the numbers in %1 ratings? They look like years or ids, so they are not read as ratings. If they are, choose it as the rating column.</source>
        <translation>¿Son niveles los números de %1? Parecen años o ID, así que no se leen como niveles. Si lo son, elíjala como columna de nivel.</translation>
    </message>
    <message>
        <source>The blocks that stand side by side are read as one list.</source>
        <translation>Los bloques que están uno junto a otro se leen como una sola lista.</translation>
    </message>
    <message>
        <source>Marked absent, going by the column “%1”: %2.</source>
        <translation>Marcados como ausentes según la columna «%1»: %2.</translation>
    </message>
    <message>
        <source>Everyone is read as here, as it is not clear from %1 who is coming.</source>
        <translation>Todos se leen como presentes, porque en %1 no queda claro quién viene.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are skipped. The sheet hides them, or filters them out.</source>
        <translation>Se omiten las filas %1 a %2. La hoja las oculta o las filtra.</translation>
    </message>
    <message>
        <source>The sheet hides it, or filters it out.</source>
        <translation>La hoja la oculta o la filtra.</translation>
    </message>
    <message>
        <source>Its name is a spreadsheet’s error.</source>
        <translation>Su nombre es un error de la hoja de cálculo.</translation>
    </message>
    <message>
        <source>Its name is a formula that was never calculated. Open the file in a spreadsheet and save it.</source>
        <translation>Su nombre es una fórmula que nunca se calculó. Abra el archivo en una hoja de cálculo y guárdelo.</translation>
    </message>
    <message>
        <source>Its name is 0, as that of a formula which points at a blank cell.</source>
        <translation>Su nombre es 0, como el de una fórmula que apunta a una celda vacía.</translation>
    </message>
    <message>
        <source>Its name is merged with the row above.</source>
        <translation>Su nombre está combinado con la fila de arriba.</translation>
    </message>
    <message>
        <source>Where someone has several rows, the later answer counts.</source>
        <translation>Si alguien tiene varias filas, cuenta la última respuesta.</translation>
    </message>
    <message>
        <source>This table has more than the limit of 2,000 columns. Copy just those that you need.</source>
        <translation>Esta tabla supera el límite de 2000 columnas. Copie solo las que necesite.</translation>
    </message>
    <message>
        <source>This table has more than the limit of 600,000 rows. Copy just the people into a new file.</source>
        <translation>Esta tabla supera el límite de 600 000 filas. Copie solo a las personas en un archivo nuevo.</translation>
    </message>
    <message>
        <source>This table is past the limit of 3 million cells or 20 MB of text. Copy just the people into a new file.</source>
        <translation>Esta tabla supera el límite de 3 millones de celdas o 20 MB de texto. Copie solo a las personas en un archivo nuevo.</translation>
    </message>
    <message>
        <source>This is far longer than the limit of %L1 characters for a name. Check that it is a list of people.</source>
        <translation>Esto supera con mucho el límite de %L1 caracteres de un nombre. Compruebe que es una lista de personas.</translation>
    </message>
    <message>
        <source>This line is past the limit of 2,000 columns or 10,000 people. Copy less.</source>
        <translation>Esta línea supera el límite de 2000 columnas o 10 000 personas. Copie menos.</translation>
    </message>
    <message>
        <source>This has more than the limit of %L1 lines. Copy just the people.</source>
        <translation>Esto supera el límite de %L1 líneas. Copie solo a las personas.</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 different tags, or %L2 in all. Remove some.</source>
        <translation>Eso supera el límite de %L1 etiquetas distintas, o %L2 en total. Quite algunas.</translation>
    </message>
    <message>
        <source>Sizes are uneven (%1 instead of %2). The search found none more even that keep the rules, but there may be some.</source>
        <translation>Los tamaños son desiguales (%1 en vez de %2). La búsqueda no encontró otros más parejos que cumplan las reglas, pero puede haberlos.</translation>
    </message>
    <message>
        <source>%1 (other copy)</source>
        <translation>%1 (otra copia)</translation>
    </message>
    <message>
        <source>Copied: %1.</source>
        <translation>Copiadas: %1.</translation>
    </message>
    <message>
        <source>Up to date already: %1.</source>
        <translation>Ya al día: %1.</translation>
    </message>
    <message>
        <source>No column has this id.</source>
        <translation>Ninguna columna tiene este ID.</translation>
    </message>
    <message>
        <source>A team cannot play itself.</source>
        <translation>Un equipo no puede jugar contra sí mismo.</translation>
    </message>
    <message>
        <source>Games are listed by slot and then by pitch, one on each.</source>
        <translation>Los partidos van por turno y luego por campo, uno en cada uno.</translation>
    </message>
    <message>
        <source>The team “%1” cannot go into this file, as its name starts like a formula. Rename it without =, +, - or @ in front.</source>
        <translation>El equipo «%1» no puede ir en este archivo, porque su nombre empieza como una fórmula. Renómbrelo sin =, +, - ni @ delante.</translation>
    </message>
    <message>
        <source>%1 (referee: %2)</source>
        <translation>%1 (árbitro: %2)</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Each game lasts %1 min.</source>
        <translation>%1 min por partido</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugados</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empatados</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidos</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>P</source>
        <comment>played</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>W</source>
        <comment>won</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>D</source>
        <comment>drawn</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>L</source>
        <comment>lost</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Dif</translation>
    </message>
    <message>
        <source>Pts</source>
        <translation>Pts</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>líder</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>of results</comment>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>No class is saved yet. Save one first.</source>
        <translation>Aún no hay clases guardadas. Guarde una primero.</translation>
    </message>
    <message>
        <source>Folder for the backup, such as on a stick</source>
        <translation>Carpeta para la copia de seguridad, por ejemplo en una memoria USB</translation>
    </message>
    <message>
        <source>Folder that holds the backup</source>
        <translation>Carpeta que contiene la copia de seguridad</translation>
    </message>
    <message>
        <source>That folder holds no classes. Choose the one that you backed up to.</source>
        <translation>Esa carpeta no contiene clases. Elija aquella donde hizo la copia.</translation>
    </message>
    <message>
        <source>Change the attendance</source>
        <translation>Cambiar la asistencia</translation>
    </message>
    <message>
        <source>Move people</source>
        <translation>Mover personas</translation>
    </message>
    <message>
        <source>Change the leaders</source>
        <translation>Cambiar los líderes</translation>
    </message>
    <message>
        <source>Change a role</source>
        <translation>Cambiar un papel</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Marcar como terminada</translation>
    </message>
    <message>
        <source>Mark as not finished</source>
        <translation>Marcar como no terminada</translation>
    </message>
    <message numerus="yes">
        <source>%1 are not in the new list. Remove them from yours?</source>
        <translation>
            <numerusform>%1 no está en la lista nueva. ¿Quitar a esta persona de la suya?</numerusform>
            <numerusform>%1 no están en la lista nueva. ¿Quitarlos de la suya?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Referee: %1</source>
        <translation>Árbitro: %1</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Descansan: %1</translation>
    </message>
    <message>
        <source>Now playing</source>
        <translation>Ahora juegan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>A continuación</translation>
    </message>
    <message>
        <source>Private copy</source>
        <translation>Copia privada</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>no juega</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>not in this activity</source>
        <translation>no en esta actividad</translation>
    </message>
    <message>
        <source>here</source>
        <translation>presente</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The language changes when you next start Fair Teams.</source>
        <translation>El idioma cambiará la próxima vez que inicie Fair Teams.</translation>
    </message>
    <message>
        <source>Type a time of up to %1 minutes, such as 7 or 2:30.</source>
        <translation>Escriba un tiempo de hasta %1 minutos, como 7 o 2:30.</translation>
    </message>
    <message>
        <source>Read from %1.</source>
        <translation>Se lee de %1.</translation>
    </message>
    <message>
        <source>Nobody alone: %1</source>
        <translation>Nadie a solas: %1</translation>
    </message>
    <message>
        <source>Nobody alone</source>
        <translation>Nadie a solas</translation>
    </message>
    <message>
        <source>Even out %1</source>
        <translation>Igualar %1</translation>
    </message>
    <message>
        <source>A friend each from %1</source>
        <translation>Con una amistad de %1</translation>
    </message>
    <message>
        <source>Not with %1</source>
        <translation>No con %1</translation>
    </message>
    <message>
        <source>Same %1</source>
        <translation>%1 igual</translation>
    </message>
    <message>
        <source>Keep the same</source>
        <translation>Mantener igual</translation>
    </message>
    <message>
        <source>Teams by choice</source>
        <translation>Equipos por elección</translation>
    </message>
    <message>
        <source>Next choice: %1</source>
        <translation>Siguiente opción: %1</translation>
    </message>
    <message>
        <source>Choices: %1</source>
        <translation>Opciones: %1</translation>
    </message>
    <message>
        <source>Even it out instead</source>
        <translation>Igualarla en su lugar</translation>
    </message>
    <message>
        <source>Within each team “%1” is the same.</source>
        <translation>En cada equipo «%1» es igual.</translation>
    </message>
    <message>
        <source>%1 not the same</source>
        <translation>%1 no es igual</translation>
    </message>
    <message>
        <source>These differ from their team in “%1”: %2.</source>
        <translation>Difieren de su equipo en «%1»: %2.</translation>
    </message>
    <message>
        <source>Nobody is with someone named in their “%1”.</source>
        <translation>Nadie está con alguien que figure en su «%1».</translation>
    </message>
    <message>
        <source>%1 with their %2</source>
        <translation>%1 con su %2</translation>
    </message>
    <message>
        <source>Together in spite of “%1”: %2.</source>
        <translation>Juntos a pesar de «%1»: %2.</translation>
    </message>
    <message>
        <source>%1: nobody alone</source>
        <translation>%1: nadie a solas</translation>
    </message>
    <message>
        <source>Nobody is the only one in their team by “%1”.</source>
        <translation>Nadie es el único de su equipo según «%1».</translation>
    </message>
    <message>
        <source>%1: %2 alone</source>
        <translation>%1: %2 a solas</translation>
    </message>
    <message>
        <source>The only one in their team by “%1”: %2.</source>
        <translation>A solas en su equipo según «%1»: %2.</translation>
    </message>
    <message>
        <source>A friend each</source>
        <translation>Con una amistad</translation>
    </message>
    <message>
        <source>Nobody has named a friend who is here.</source>
        <translation>Nadie ha nombrado a una amistad que esté presente.</translation>
    </message>
    <message>
        <source>Everyone has a friend</source>
        <translation>Todos con una amistad</translation>
    </message>
    <message>
        <source>Everyone who named someone who is here has one of them in their team.</source>
        <translation>Quien nombró a personas presentes tiene a una de ellas en su equipo.</translation>
    </message>
    <message>
        <source>%1 without a friend</source>
        <translation>%1 sin amistad</translation>
    </message>
    <message>
        <source>With none of those whom they named: %1.</source>
        <translation>Sin ninguna de las personas que nombraron: %1.</translation>
    </message>
    <message>
        <source>All first choices</source>
        <translation>Todos con su primera opción</translation>
    </message>
    <message>
        <source>Everyone who chose has their first choice.</source>
        <translation>Quien eligió tiene su primera opción.</translation>
    </message>
    <message>
        <source>Choice %1: %2.</source>
        <translation>Opción %1: %2.</translation>
    </message>
    <message>
        <source>%1 of %2 first choices</source>
        <translation>%1 de %2 primeras opciones</translation>
    </message>
    <message>
        <source>With none of their choices: %1.</source>
        <translation>Sin ninguna de sus opciones: %1.</translation>
    </message>
    <message>
        <source>%1 even</source>
        <translation>%1 igualado</translation>
    </message>
    <message>
        <source>All teams have the same average of “%1”.</source>
        <translation>Todos los equipos tienen la misma media de «%1».</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 difiere en %2</translation>
    </message>
    <message>
        <source>The teams’ averages of “%1” run from %2 to %3.</source>
        <translation>Las medias de «%1» de los equipos van de %2 a %3.</translation>
    </message>
    <message>
        <source>The teams get about the same average of “%1”.</source>
        <translation>Los equipos tendrán una media parecida de «%1».</translation>
    </message>
    <message>
        <source>No team holds two values of “%1”.</source>
        <translation>Ningún equipo tiene dos valores de «%1».</translation>
    </message>
    <message>
        <source>Each person is kept apart from those named in their “%1”.</source>
        <translation>Cada persona queda separada de quienes figuran en su «%1».</translation>
    </message>
    <message>
        <source>Nobody should be the only one in their team by “%1”.</source>
        <translation>Nadie debería ser el único de su equipo según «%1».</translation>
    </message>
    <message>
        <source>Everyone should get at least one of those whom they named.</source>
        <translation>Cada cual debería tener al menos a una de las personas que nombró.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Each topic is a team, and people get the best choice that the places allow.</source>
        <translation>Cada tema es un equipo, y cada persona recibe la mejor opción que permiten las plazas.</translation>
    </message>
    <message>
        <source>Better is impossible without giving up something that ranks higher.</source>
        <translation>No se puede mejorar sin renunciar a algo más importante.</translation>
    </message>
    <message>
        <source>That is the best found; better may exist.</source>
        <translation>Es lo mejor encontrado; puede haber algo mejor.</translation>
    </message>
    <message>
        <source>Within each team everyone has the same level.</source>
        <translation>En cada equipo todos tienen el mismo nivel.</translation>
    </message>
    <message>
        <source>Type a topic with its smallest and largest size, such as Art=4-12, not “%1”.</source>
        <translation>Escriba un tema con su tamaño mínimo y máximo, como Arte=4-12, no «%1».</translation>
    </message>
    <message>
        <source>In “%1” the smallest size is above the largest. Turn them round.</source>
        <translation>En «%1» el tamaño mínimo supera al máximo. Inviértalos.</translation>
    </message>
    <message>
        <source>Type how many people each team can take, such as 12, 4, 9.</source>
        <translation>Escriba cuántas personas admite cada equipo, como 12, 4, 9.</translation>
    </message>
    <message>
        <source>The capacities add up to %1, but %2 people are here. Raise one, or add a team.</source>
        <translation>Las capacidades suman %1, pero hay %2 personas. Aumente una o añada un equipo.</translation>
    </message>
    <message>
        <source>One team for each value needs a column that is kept the same, and that is filled in.</source>
        <translation>Un equipo por valor necesita una columna rellena que se mantenga igual.</translation>
    </message>
    <message>
        <source>%1 teams are too few to keep %2 the same, as there are %3 values. Make at least %3 teams.</source>
        <translation>%1 equipos son pocos para mantener igual %2, pues hay %3 valores. Forme al menos %3 equipos.</translation>
    </message>
    <message>
        <source>No %1 people agree on %2, so everyone would sit out. Choose a smaller size.</source>
        <translation>No hay %1 personas que coincidan en %2, así que todos quedarían fuera. Elija un tamaño menor.</translation>
    </message>
    <message>
        <source>Nobody has chosen a topic. Pick a column with choices, or split in another way.</source>
        <translation>Nadie ha elegido un tema. Tome una columna con opciones o reparta de otra forma.</translation>
    </message>
    <message>
        <source>The topics have %1 places, but %2 people are here. Raise a largest size.</source>
        <translation>Los temas tienen %1 plazas, pero hay %2 personas. Aumente un máximo.</translation>
    </message>
    <message>
        <source>No set of topics can hold exactly %1 people. Lower a smallest size, or raise a largest.</source>
        <translation>Ningún conjunto de temas admite exactamente %1 personas. Baje un mínimo o suba un máximo.</translation>
    </message>
    <message>
        <source>These names fit nobody on the list, or several people, so they keep nobody apart: %1.</source>
        <translation>Estos nombres no corresponden a nadie de la lista, o a varias personas, así que no separan a nadie: %1.</translation>
    </message>
    <message>
        <source>Not running: %1.</source>
        <translation>No se realiza: %1.</translation>
    </message>
    <message>
        <source>Too many or too few people for the places: %1.</source>
        <translation>Sobran o faltan personas para las plazas: %1.</translation>
    </message>
    <message>
        <source>These names fit nobody on the list, or several people, so they count as no wish: %1.</source>
        <translation>Estos nombres no corresponden a nadie de la lista, o a varias personas, así que no cuentan como deseo: %1.</translation>
    </message>
    <message>
        <source>“%1” holds no number for %2, so its average counts there.</source>
        <translation>«%1» no tiene número para %2, así que ahí cuenta su media.</translation>
    </message>
    <message>
        <source>Matches need a number of teams, or people per team. Choose one of those, or a league.</source>
        <translation>Los partidos necesitan un número de equipos o de personas por equipo. Elija uno de ellos, o una liga.</translation>
    </message>
    <message>
        <source>The sizes depend on what people have filled in.</source>
        <translation>Los tamaños dependen de lo que haya indicado cada persona.</translation>
    </message>
    <message>
        <source>Later rounds</source>
        <translation>Rondas siguientes</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>%1, Letter, %2 × %3 in</source>
        <translation>%1, Carta, %2 × %3 pulg.</translation>
    </message>
    <message>
        <source>%1, A4, %2 × %3 mm</source>
        <translation>%1, A4, %2 × %3 mm</translation>
    </message>
    <message>
        <source>This picture has more than %1 million pixels. Choose a smaller copy of it.</source>
        <translation>Esta imagen tiene más de %1 millones de píxeles. Elija una copia más pequeña.</translation>
    </message>
    <message>
        <source>Type a name, a colon and their friends, such as Ava: Ben, Cy.</source>
        <translation>Escriba un nombre, dos puntos y sus amistades, como Ava: Ben, Cy.</translation>
    </message>
    <message>
        <source>The column “%1” does not hold numbers, so it cannot be evened out. Mix it instead, or choose another.</source>
        <translation>La columna «%1» no contiene números, así que no se puede igualar. Mézclela o elija otra.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 columns of choices. Leave out the last ones.</source>
        <translation>Supera el límite de %1 columnas de opciones. Omita las últimas.</translation>
    </message>
    <message>
        <source>Sizes are uneven (%1), as each team keeps the rules and has the same %2.</source>
        <translation>Los tamaños son desiguales (%1), pues cada equipo cumple las reglas y coincide en %2.</translation>
    </message>
    <message>
        <source>the same %1 in each team</source>
        <translation>%1 igual en cada equipo</translation>
    </message>
    <message>
        <source>nobody with their %1</source>
        <translation>nadie con su %1</translation>
    </message>
    <message>
        <source>the places of the topics</source>
        <translation>las plazas de los temas</translation>
    </message>
    <message>
        <source>the capacities</source>
        <translation>las capacidades</translation>
    </message>
    <message>
        <source>With %1 it is not possible to %2. Change one of these.</source>
        <translation>Con la condición «%1» no es posible %2. Cambie una de ellas.</translation>
    </message>
    <message>
        <source>No split has %1, and keeps the rules. Allow more room or more teams, or remove a rule.</source>
        <translation>Ningún reparto cumple «%1» y las reglas. Permita más sitio o más equipos, o quite una regla.</translation>
    </message>
    <message>
        <source>The search found no split that has %1, and keeps the rules, but there may be one. Allow more room or more teams, or remove a rule.</source>
        <translation>La búsqueda no halló un reparto que cumpla «%1» y las reglas, pero puede existir. Permita más sitio o más equipos, o quite una regla.</translation>
    </message>
    <message>
        <source>This is not a PNG picture of at most %1 by %2 pixels.</source>
        <translation>No es una imagen PNG de como máximo %1 por %2 píxeles.</translation>
    </message>
    <message numerus="yes">
        <source>%1 are here but have no team yet.</source>
        <translation>
            <numerusform>%1 está presente, pero aún no tiene equipo.</numerusform>
            <numerusform>%1 están presentes, pero aún no tienen equipo.</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture is damaged. Choose another copy of it.</source>
        <translation>Esta imagen está dañada. Elija otra copia.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture. Save the logo as one of those.</source>
        <translation>No es una imagen PNG ni JPEG. Guarde el logotipo en uno de esos formatos.</translation>
    </message>
    <message>
        <source>These labels need upright %1 paper. Set the printer to that, or choose other labels.</source>
        <translation>Estas etiquetas necesitan papel %1 en vertical. Ajuste la impresora o elija otras etiquetas.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Asistencia</translation>
    </message>
    <message>
        <source>For staff only. Do not hand out or display.</source>
        <translation>Solo para el personal. No repartir ni exponer.</translation>
    </message>
    <message>
        <source>Cover sheet</source>
        <translation>Hoja de sustitución</translation>
    </message>
    <message>
        <source>Team-mates differ by at most %1. The teams’ gaps add up to %2, the best possible.</source>
        <translation>Los compañeros difieren como mucho en %1. Las diferencias suman %2, lo mejor posible.</translation>
    </message>
    <message>
        <source>Team-mates differ by at most %1. The teams’ gaps add up to %2, the best found.</source>
        <translation>Los compañeros difieren como mucho en %1. Las diferencias suman %2, lo mejor encontrado.</translation>
    </message>
    <message>
        <source>Team-mates differ by at most %1. The teams’ gaps add up to %2.</source>
        <translation>Los compañeros difieren como mucho en %1. Las diferencias suman %2.</translation>
    </message>
    <message>
        <source>Two entries have the same id.</source>
        <translation>Dos entradas tienen el mismo id.</translation>
    </message>
    <message>
        <source>A lock belongs to its activity.</source>
        <translation>Una fijación pertenece a su actividad.</translation>
    </message>
    <message>
        <source>No activity has this id.</source>
        <translation>Ninguna actividad tiene este id.</translation>
    </message>
    <message>
        <source>Teams need a number that those of no other activity have.</source>
        <translation>Los equipos necesitan un número que no tengan los de ninguna otra actividad.</translation>
    </message>
    <message>
        <source>No team has this id.</source>
        <translation>Ningún equipo tiene este id.</translation>
    </message>
    <message>
        <source>“%1” was left from an earlier export, and is deleted.</source>
        <translation>«%1» era de una exportación anterior y se ha eliminado.</translation>
    </message>
    <message>
        <source>“%1” is left from an earlier export. Do not upload it.</source>
        <translation>«%1» es de una exportación anterior. No lo suba.</translation>
    </message>
    <message>
        <source>&amp;Excel workbook…</source>
        <translation>Libro de &amp;Excel…</translation>
    </message>
    <message>
        <source>&amp;Zoom breakout rooms…</source>
        <translation>Salas para grupos de &amp;Zoom…</translation>
    </message>
    <message>
        <source>Can&amp;vas group set…</source>
        <translation>Conjunto de grupos de Can&amp;vas…</translation>
    </message>
    <message>
        <source>Row %1 of the column “%2” is longer than the 32,767 characters that a workbook’s cell holds. Shorten it, or export a CSV file.</source>
        <translation>La fila %1 de la columna «%2» supera los 32.767 caracteres que caben en una celda de un libro. Acórtela o exporte un archivo CSV.</translation>
    </message>
    <message>
        <source>Newer in the backup, and left alone: %1.</source>
        <translation>Más recientes en la copia, y sin tocar: %1.</translation>
    </message>
    <message>
        <source>What was there is kept as %1.</source>
        <translation>Lo que había se conserva como %1.</translation>
    </message>
    <message>
        <source>Each id must be higher than the one before it.</source>
        <translation>Cada id debe ser mayor que el anterior.</translation>
    </message>
    <message numerus="yes">
        <source>There must be %Ln item(s) here.</source>
        <translation>
            <numerusform>Aquí debe haber %Ln elemento.</numerusform>
            <numerusform>Aquí debe haber %Ln elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The classes are deleted. “%1” also holds other files, which were left as they are.</source>
        <translation>Las clases se han eliminado. «%1» contiene también otros archivos, que se han dejado como estaban.</translation>
    </message>
    <message>
        <source>Only in the backup: %1.</source>
        <translation>Solo en la copia: %1.</translation>
    </message>
    <message>
        <source>Only here: %1.</source>
        <translation>Solo aquí: %1.</translation>
    </message>
    <message>
        <source>%1 (here %2)</source>
        <translation>%1 (aquí %2)</translation>
    </message>
    <message>
        <source>Other names: %1.</source>
        <translation>Otros nombres: %1.</translation>
    </message>
    <message>
        <source>Other marks or cells: %1.</source>
        <translation>Otros niveles o celdas: %1.</translation>
    </message>
    <message>
        <source>The attendance differs.</source>
        <translation>La asistencia es distinta.</translation>
    </message>
    <message>
        <source>%1: the teams differ.</source>
        <translation>%1: los equipos son distintos.</translation>
    </message>
    <message>
        <source>Scores of %1: %2 here, %3 in the backup.</source>
        <translation>Resultados de %1: %2 aquí, %3 en la copia.</translation>
    </message>
    <message>
        <source>%1: the games differ.</source>
        <translation>%1: los partidos son distintos.</translation>
    </message>
    <message>
        <source>Here it is called “%1”.</source>
        <translation>Aquí se llama «%1».</translation>
    </message>
    <message>
        <source>The rules differ.</source>
        <translation>Las reglas son distintas.</translation>
    </message>
    <message>
        <source>Past draws: %L1 here, %L2 in the backup.</source>
        <translation>Sorteos anteriores: %L1 aquí, %L2 en la copia.</translation>
    </message>
    <message>
        <source>Only settings or the order of the list differ.</source>
        <translation>Solo cambian los ajustes o el orden de la lista.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s)</source>
        <translation>
            <numerusform>%Ln fijación</numerusform>
            <numerusform>%Ln fijaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>who was where in %Ln finished round(s)</source>
        <translation>
            <numerusform>quién estuvo dónde en %Ln ronda terminada</numerusform>
            <numerusform>quién estuvo dónde en %Ln rondas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>This would be lost:</source>
        <translation>Se perdería esto:</translation>
    </message>
    <message>
        <source>The name is missing. Type one, or remove this person.</source>
        <translation>Falta el nombre. Escriba uno o quite a esta persona.</translation>
    </message>
    <message>
        <source>&amp;Team sheet</source>
        <translation>&amp;Hoja de equipos</translation>
    </message>
    <message>
        <source>All teams at a glance, to hang up.</source>
        <translation>Todos los equipos de un vistazo, para colgar.</translation>
    </message>
    <message>
        <source>A–&amp;Z list</source>
        <translation>Lista A–&amp;Z</translation>
    </message>
    <message>
        <source>Everyone looks up their name and finds their team.</source>
        <translation>Cada persona busca su nombre y encuentra su equipo.</translation>
    </message>
    <message>
        <source>&amp;One team a page</source>
        <translation>&amp;Un equipo por página</translation>
    </message>
    <message>
        <source>A sign for each table, or a list for its host.</source>
        <translation>Un cartel para cada mesa o una lista para su líder.</translation>
    </message>
    <message>
        <source>Table tents</source>
        <translation>Carteles de mesa</translation>
    </message>
    <message>
        <source>Fold each page in half and stand it on its table. It reads from both sides.</source>
        <translation>Doble cada página por la mitad y póngala en su mesa. Se lee por ambos lados.</translation>
    </message>
    <message>
        <source>Route s&amp;lips</source>
        <translation>Fichas de &amp;ruta</translation>
    </message>
    <message>
        <source>A slip for each person to cut out, with their team in every round.</source>
        <translation>Una ficha recortable por persona, con su equipo en cada ronda.</translation>
    </message>
    <message>
        <source>Name &amp;badges</source>
        <translation>Etiquetas de nom&amp;bre</translation>
    </message>
    <message>
        <source>For sheets of sticky labels. Print at actual size, not “fit to page”.</source>
        <translation>Para hojas de etiquetas adhesivas. Imprima a tamaño real, sin «ajustar a la página».</translation>
    </message>
    <message>
        <source>Co&amp;ver sheet</source>
        <translation>Hoja de s&amp;ustitución</translation>
    </message>
    <message>
        <source>For whoever stands in for you: a register, and who to keep apart, but no marks.</source>
        <translation>Para quien le sustituya: lista de asistencia y a quién separar, pero sin notas.</translation>
    </message>
    <message>
        <source>Private &amp;copy</source>
        <translation>Copia pri&amp;vada</translation>
    </message>
    <message>
        <source>With ratings, rules and absentees. Keep it to yourself.</source>
        <translation>Con niveles, reglas y ausentes. Solo para usted.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) were imported.</source>
        <translation>
            <numerusform>Se importó una persona.</numerusform>
            <numerusform>Se importaron %n personas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) were added.</source>
        <translation>
            <numerusform>Se añadió una persona.</numerusform>
            <numerusform>Se añadieron %n personas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) have no rating and count as %1.</source>
        <translation>
            <numerusform>1 persona no tiene nivel y cuenta como %1.</numerusform>
            <numerusform>%n personas no tienen nivel y cuentan como %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet again, counting earlier teams.</source>
        <translation>
            <numerusform>1 pareja vuelve a coincidir, contando los equipos previos.</numerusform>
            <numerusform>%Ln parejas vuelven a coincidir, contando los equipos previos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet twice.</source>
        <translation>
            <numerusform>1 pareja coincide dos veces.</numerusform>
            <numerusform>%Ln parejas coinciden dos veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet more than once, none more than %1 times.</source>
        <translation>
            <numerusform>1 pareja coincide %1 veces.</numerusform>
            <numerusform>%Ln parejas coinciden más de una vez, ninguna más de %1 veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) have met before.</source>
        <translation>
            <numerusform>1 pareja ya ha coincidido.</numerusform>
            <numerusform>%Ln parejas ya han coincidido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) are broken.</source>
        <translation>
            <numerusform>Se incumple una regla.</numerusform>
            <numerusform>Se incumplen %Ln reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another team is called “%1”. Choose a name of its own.</source>
        <translation>Otro equipo ya se llama «%1». Elija un nombre distinto.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>It stands above the first team.</source>
        <translation>Está encima del primer equipo.</translation>
    </message>
    <message>
        <source>It is no name.</source>
        <translation>No es un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln past draw(s) in the history</source>
        <translation>
            <numerusform>%Ln sorteo anterior del historial</numerusform>
            <numerusform>%Ln sorteos anteriores del historial</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Añadir un equipo</translation>
    </message>
    <message>
        <source>Remove a team</source>
        <translation>Quitar un equipo</translation>
    </message>
    <message>
        <source>Move a card</source>
        <translation>Mover una tarjeta</translation>
    </message>
    <message>
        <source>Start with empty teams</source>
        <translation>Empezar con equipos vacíos</translation>
    </message>
    <message>
        <source>Name the teams</source>
        <translation>Nombrar los equipos</translation>
    </message>
    <message>
        <source>Change names and colours</source>
        <translation>Cambiar nombres y colores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln equipo</numerusform>
            <numerusform>%Ln equipos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s)</source>
        <translation>
            <numerusform>%Ln persona</numerusform>
            <numerusform>%Ln personas</numerusform>
        </translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>the column “%1”</source>
        <translation>la columna «%1»</translation>
    </message>
    <message>
        <source>the marks that it goes by</source>
        <translation>los niveles por los que se guía</translation>
    </message>
    <message>
        <source>Not in the backup, since they are saved in another folder: %1.</source>
        <translation>No están en la copia, porque se guardan en otra carpeta: %1.</translation>
    </message>
    <message>
        <source>lock %1 in “%2”</source>
        <translation>fijar a %1 en «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n team(s).</source>
        <translation>
            <numerusform>%1 en un equipo.</numerusform>
            <numerusform>%1 en %n equipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not written like the other marks. Write them all in one way.</source>
        <translation>«%1» no está escrito como las demás notas. Escríbalas todas de la misma forma.</translation>
    </message>
    <message>
        <source>The choices name nearly as many topics as there are people. Is this the right column?</source>
        <translation>Las elecciones nombran casi tantos temas como personas hay. ¿Es esta la columna correcta?</translation>
    </message>
    <message>
        <source>A later message has this list again.</source>
        <translation>Un mensaje posterior repite esta lista.</translation>
    </message>
    <message>
        <source>These are replies in a chat, so their senders are read as the people.</source>
        <translation>Son respuestas de un chat, así que sus remitentes se leen como las personas.</translation>
    </message>
    <message>
        <source>Read as here, though they wrote neither yes nor no: %1.</source>
        <translation>Se leen como presentes, aunque no escribieron ni sí ni no: %1.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Hidden columns are left out: %1. To read one, choose it or unhide it.</source>
        <translation>Se omiten las columnas ocultas: %1. Para leer una, hay que elegirla o mostrarla.</translation>
    </message>
    <message>
        <source>Marked absent as staff, going by the column “%1”: %2.</source>
        <translation>Se marcan como ausentes por ser del personal, según la columna «%1»: %2.</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>En torno a %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) not found</source>
        <translation>
            <numerusform>%Ln nombre no encontrado</numerusform>
            <numerusform>%Ln nombres no encontrados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fits nobody on the list.</source>
        <translation>%1 no corresponde a nadie de la lista.</translation>
    </message>
    <message>
        <source>%1: did you mean %2?</source>
        <translation>%1: ¿quería decir %2?</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Left out for lack of an email, which must be one plain address: %1. Place them by hand in Zoom.</source>
        <translation>Se omiten por no tener un único correo válido: %1. Haga la asignación a mano en Zoom.</translation>
    </message>
    <message>
        <source>Is there a mark or a remark in %1? Everyone will see all of a name.</source>
        <translation>¿Hay una nota o un comentario en %1? Todos verán el nombre entero.</translation>
    </message>
    <message>
        <source>Numbers, times or grades</source>
        <translation>Números, tiempos o notas</translation>
    </message>
    <message>
        <source>A category, such as Sales</source>
        <translation>Una categoría, como Ventas</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Several values, such as English; Spanish</source>
        <translation>Varios valores, como inglés; español</translation>
    </message>
    <message>
        <source>A ranking, the best first</source>
        <translation>Un orden de preferencia, lo mejor primero</translation>
    </message>
    <message>
        <source>People on this list</source>
        <translation>Personas de esta lista</translation>
    </message>
    <message>
        <source>Text, for no rule</source>
        <translation>Texto, para ninguna regla</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>grade</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>category</source>
        <translation>categoría</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>sí o no</translation>
    </message>
    <message>
        <source>several values</source>
        <translation>varios valores</translation>
    </message>
    <message>
        <source>ranking</source>
        <translation>preferencias</translation>
    </message>
    <message>
        <source>people</source>
        <translation>personas</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>the right column?</source>
        <translation>¿es esta la columna?</translation>
    </message>
    <message>
        <source>Mix one value</source>
        <translation>Mezclar un valor</translation>
    </message>
    <message>
        <source>Saved as classes: %1.</source>
        <translation>Guardadas como clases: %1.</translation>
    </message>
    <message>
        <source>Updated: %1.</source>
        <translation>Actualizadas: %1.</translation>
    </message>
    <message>
        <source>“%1” is not updated, since it would lose something. Open it, and update it alone.</source>
        <translation>«%1» no se actualiza, porque se perdería algo. Ábrala y actualícela por separado.</translation>
    </message>
    <message>
        <source>Import people</source>
        <translation>Importar personas</translation>
    </message>
    <message>
        <source>Without “A friend each”, totals could differ by %1 instead of %2.</source>
        <translation>Sin los amigos pedidos, los totales podrían diferir en %1 en vez de %2.</translation>
    </message>
    <message>
        <source>Without “A friend each”, averages could differ by %1 instead of %2.</source>
        <translation>Sin los amigos pedidos, las medias podrían diferir en %1 en vez de %2.</translation>
    </message>
    <message>
        <source>Without “A friend each”, team-mates would meet again %L1 times instead of %L2.</source>
        <translation>Sin los amigos pedidos, los compañeros repetirían %L1 veces en vez de %L2.</translation>
    </message>
    <message>
        <source>A little evenness was given up for new team-mates.</source>
        <translation>Se cedió algo de igualdad a cambio de nuevos compañeros.</translation>
    </message>
    <message>
        <source>Totals differ by %1, for new team-mates (%2 is possible).</source>
        <translation>Los totales difieren en %1, a cambio de nuevos compañeros (es posible %2).</translation>
    </message>
    <message>
        <source>Averages differ by %1, for new team-mates (%2 is possible).</source>
        <translation>Las medias difieren en %1, a cambio de nuevos compañeros (es posible %2).</translation>
    </message>
    <message>
        <source>Totals differ by %1, for other teams (%2 is possible).</source>
        <translation>Los totales difieren en %1, a cambio de otros equipos (es posible %2).</translation>
    </message>
    <message>
        <source>Averages differ by %1, for other teams (%2 is possible).</source>
        <translation>Las medias difieren en %1, a cambio de otros equipos (es posible %2).</translation>
    </message>
    <message>
        <source>A little closeness was given up for new team-mates.</source>
        <translation>Se cedió algo de cercanía a cambio de nuevos compañeros.</translation>
    </message>
    <message>
        <source>With these team sizes, meetings cannot be spread more evenly.</source>
        <translation>Con estos tamaños de equipo, los encuentros no pueden repartirse mejor.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln team(s))</source>
        <translation>
            <numerusform>%1 (%Ln equipo)</numerusform>
            <numerusform>%1 (%Ln equipos)</numerusform>
        </translation>
    </message>
    <message>
        <source>No place that keeps the rules was found in every round for %1. Shuffle again, or move them by hand.</source>
        <translation>No se encontró en cada ronda un sitio que cumpla las reglas para %1. Mezcle de nuevo o mueva a mano.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln team(s) without</source>
        <translation>
            <numerusform>%1: falta en %Ln equipo</numerusform>
            <numerusform>%1: falta en %Ln equipos</numerusform>
        </translation>
    </message>
    <message>
        <source>Girls and boys mixed</source>
        <translation>Chicas y chicos mezclados</translation>
    </message>
    <message>
        <source>the teams that you locked</source>
        <translation>los equipos que ha fijado</translation>
    </message>
    <message>
        <source>These teams were made for other sizes.</source>
        <translation>Estos equipos se formaron para otros tamaños.</translation>
    </message>
    <message>
        <source>These teams were made for other sizes. You now ask for %1.</source>
        <translation>Estos equipos se formaron para otros tamaños. Ahora pide %1.</translation>
    </message>
    <message>
        <source>These teams were drawn with other settings.</source>
        <translation>Estos equipos se sortearon con otros ajustes.</translation>
    </message>
    <message numerus="yes">
        <source>These teams are for %Ln round(s).</source>
        <translation>
            <numerusform>Estos equipos son para %Ln ronda.</numerusform>
            <numerusform>Estos equipos son para %Ln rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>These teams were made before the rules changed.</source>
        <translation>Estos equipos se formaron antes de cambiar las reglas.</translation>
    </message>
    <message>
        <source>Attendance has changed since these teams were made.</source>
        <translation>La asistencia ha cambiado desde que se formaron estos equipos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) apart</source>
        <translation>
            <numerusform>%Ln grupo separado</numerusform>
            <numerusform>%Ln grupos separados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) together</source>
        <translation>
            <numerusform>%Ln grupo junto</numerusform>
            <numerusform>%Ln grupos juntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 apart</source>
        <translation>%1 separados</translation>
    </message>
    <message>
        <source>%1 together</source>
        <translation>%1 juntos</translation>
    </message>
    <message>
        <source>Not apart: %1</source>
        <translation>Sin separar: %1</translation>
    </message>
    <message>
        <source>Not together: %1</source>
        <translation>No están juntos: %1</translation>
    </message>
    <message>
        <source>A leader each</source>
        <translation>Un líder por equipo</translation>
    </message>
    <message>
        <source>Leaders go to different teams.</source>
        <translation>Los líderes van a equipos distintos.</translation>
    </message>
    <message>
        <source>Leaders take turns</source>
        <translation>Líderes por turnos</translation>
    </message>
    <message>
        <source>Each draw picks those who have led least, by the teams that were handed out.</source>
        <translation>Cada sorteo elige a quienes menos han liderado en los equipos ya entregados.</translation>
    </message>
    <message>
        <source>Without a leader: %1.</source>
        <translation>Sin líder: %1.</translation>
    </message>
    <message>
        <source>With another leader: %1.</source>
        <translation>Con otro líder: %1.</translation>
    </message>
    <message>
        <source>Leaders uneven</source>
        <translation>Líderes mal repartidos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s) without a leader</source>
        <translation>
            <numerusform>%Ln equipo sin líder</numerusform>
            <numerusform>%Ln equipos sin líder</numerusform>
        </translation>
    </message>
    <message>
        <source>New team-mates</source>
        <translation>Nuevos compañeros</translation>
    </message>
    <message>
        <source>Teams that you present, print, copy or export are remembered, and so are those on the cards when you close the class. Later draws avoid the same team-mates.</source>
        <translation>Se recuerdan los equipos que presente, imprima, copie o exporte, y los de las tarjetas al cerrar la clase. Los sorteos posteriores evitan los mismos compañeros.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) met before</source>
        <translation>
            <numerusform>%Ln pareja repite</numerusform>
            <numerusform>%Ln parejas repiten</numerusform>
        </translation>
    </message>
    <message>
        <source>All teams locked</source>
        <translation>Todos los equipos fijados</translation>
    </message>
    <message>
        <source>Absentees come back to their team, and newcomers are seated. A new draw asks first.</source>
        <translation>Los ausentes vuelven a su equipo y los nuevos reciben sitio. Antes de otro sorteo se pregunta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked</source>
        <translation>
            <numerusform>%Ln fijado</numerusform>
            <numerusform>%Ln fijados</numerusform>
        </translation>
    </message>
    <message>
        <source>No draw moves %1.</source>
        <translation>Ningún sorteo mueve a %1.</translation>
    </message>
    <message>
        <source>Locked in another team than here: %1.</source>
        <translation>Fijados en un equipo distinto de este: %1.</translation>
    </message>
    <message>
        <source>The people on one line go to different teams. Type them, or click their names.</source>
        <translation>Las personas de una línea van a equipos distintos. Escriba sus nombres o haga clic en ellos.</translation>
    </message>
    <message>
        <source>The people on one line go to the same team. Type them, or click their names.</source>
        <translation>Las personas de una línea van al mismo equipo. Escriba sus nombres o haga clic en ellos.</translation>
    </message>
    <message>
        <source>Hand out the teams</source>
        <translation>Entregar los equipos</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>regla</translation>
    </message>
    <message>
        <source>That is the best possible beside the other rules.</source>
        <translation>Es lo mejor posible junto a las demás reglas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln regla</numerusform>
            <numerusform>%Ln reglas</numerusform>
        </translation>
    </message>
    <message>
        <source>Without anyone who has “%1”: %2.</source>
        <translation>Sin nadie con «%1»: %2.</translation>
    </message>
    <message>
        <source>That is more than one class can hold. The limit is %L1 people.</source>
        <translation>Es más de lo que cabe en una clase. El límite es de %L1 personas.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>%1 groups need at least %2 teams. Choose more teams, or fewer groups.</source>
        <translation>%1 grupos necesitan al menos %2 equipos. Elija más equipos o menos grupos.</translation>
    </message>
    <message>
        <source>Type the score as two whole numbers up to %1, such as 21-15.</source>
        <translation>Escriba el resultado como dos números enteros hasta %1, por ejemplo 21-15.</translation>
    </message>
    <message>
        <source>Each of these games needs a score before the next round.</source>
        <translation>Cada uno de estos partidos necesita un resultado antes de la siguiente ronda.</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 games.</source>
        <translation>Eso supera el límite de %L1 partidos.</translation>
    </message>
    <message>
        <source>Enter the scores first, since the next round comes from the table.</source>
        <translation>Anote primero los resultados, ya que la siguiente ronda sale de la tabla.</translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation>Repesca</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinales</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Games for places</source>
        <translation>Partidos por los puestos</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>Semifinal</translation>
    </message>
    <message>
        <source>For places %1 to %2</source>
        <translation>Por los puestos %1 a %2</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>For place %1</source>
        <translation>Por el puesto %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>The circuit is over</source>
        <translation>El circuito ha terminado</translation>
    </message>
    <message>
        <source>%1 s of work, %2 s of rest.</source>
        <translation>%1 s de trabajo, %2 s de descanso.</translation>
    </message>
    <message>
        <source>Extra points</source>
        <translation>Puntos extra</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Move to another class</source>
        <translation>Pasar a otra clase</translation>
    </message>
    <message>
        <source>Move to another &amp;class</source>
        <translation>Pasar a otra &amp;clase</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Enter a score</source>
        <translation>Anotar un resultado</translation>
    </message>
    <message>
        <source>Clear a score</source>
        <translation>Borrar un resultado</translation>
    </message>
    <message>
        <source>%1 and %2 drew %3. Who won?</source>
        <translation>%1 y %2 empataron %3. ¿Quién ganó?</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Ronda anterior</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Mostrar el ganador</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Ganador: %1</translation>
    </message>
    <message>
        <source>No game has a score.</source>
        <translation>Ningún partido tiene resultado.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Ganadores</translation>
    </message>
    <message>
        <source>For the &amp;field</source>
        <translation>Para el c&amp;ampo</translation>
    </message>
    <message>
        <source>The teams, who plays whom, and boxes for the scores.</source>
        <translation>Los equipos, quién juega contra quién y casillas para los resultados.</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The final needs a score before there is a winner.</source>
        <translation>La final necesita un resultado para que haya ganador.</translation>
    </message>
    <message>
        <source>A break has no teams, and a class needs an activity that is no break.</source>
        <translation>Una pausa no tiene equipos, y una clase necesita una actividad que no sea una pausa.</translation>
    </message>
    <message>
        <source>“%1” is not a length. Type the minutes of one round, such as 20.</source>
        <translation>«%1» no es una duración. Escriba los minutos de una ronda, por ejemplo 20.</translation>
    </message>
    <message>
        <source>They have this topic in another round too: %1.</source>
        <translation>Tienen este tema también en otra ronda: %1.</translation>
    </message>
    <message>
        <source>Seated: %1.</source>
        <translation>Colocados: %1.</translation>
    </message>
    <message>
        <source>Moved: %1.</source>
        <translation>Cambian de sitio: %1.</translation>
    </message>
    <message>
        <source>Nobody had to move.</source>
        <translation>Nadie tuvo que cambiar.</translation>
    </message>
    <message>
        <source>All others stay where they are.</source>
        <translation>Los demás se quedan donde están.</translation>
    </message>
    <message>
        <source>No different topics for each round were found that keep all rules. Remove a rule, or add places.</source>
        <translation>No se encontraron temas distintos por ronda que cumplan todas las reglas. Quite una regla o añada plazas.</translation>
    </message>
    <message>
        <source>Everyone has a different topic in each round. Over all rounds, no plan does better on the choices.</source>
        <translation>Todos tienen un tema distinto en cada ronda. En el conjunto de las rondas, ningún plan cumple mejor las preferencias.</translation>
    </message>
    <message>
        <source>Everyone has a different topic in each round. These are the best choices that were found.</source>
        <translation>Todos tienen un tema distinto en cada ronda. Es el mejor reparto encontrado.</translation>
    </message>
    <message>
        <source>A different topic in each of %1 rounds needs at least %1 topics, but there are %2. Choose fewer rounds.</source>
        <translation>Un tema distinto en cada una de %1 rondas requiere al menos %1 temas, pero hay %2. Elija menos rondas.</translation>
    </message>
    <message>
        <source>For several rounds, people times topics may be at most %L1. Draw one round.</source>
        <translation>Con varias rondas, personas por temas puede ser como máximo %L1. Sortee una sola ronda.</translation>
    </message>
    <message>
        <source>The search ended before everyone had a different topic in each round. Add places, or choose fewer rounds.</source>
        <translation>La búsqueda terminó antes de que todos tuvieran un tema distinto en cada ronda. Añada plazas o elija menos rondas.</translation>
    </message>
    <message>
        <source>The places do not give everyone a different topic in each round. Add places, or choose fewer rounds.</source>
        <translation>Las plazas no dan para un tema distinto en cada ronda. Añada plazas o elija menos rondas.</translation>
    </message>
    <message>
        <source>%L1 per team</source>
        <translation>%L1 por equipo</translation>
    </message>
    <message>
        <source>by choice</source>
        <translation>por elección</translation>
    </message>
    <message>
        <source>%L1 rounds</source>
        <translation>%L1 rondas</translation>
    </message>
    <message>
        <source>no teams yet</source>
        <translation>aún sin equipos</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>desactualizada</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>lista</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>puesto fijo</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminada</translation>
    </message>
    <message>
        <source>no teams needed</source>
        <translation>sin equipos</translation>
    </message>
    <message>
        <source>It creates the teams of %1.</source>
        <translation>Crea los equipos de %1.</translation>
    </message>
    <message>
        <source>It replaces the teams of %1.</source>
        <translation>Sustituye los equipos de %1.</translation>
    </message>
    <message>
        <source>It moves as few as it can in %1.</source>
        <translation>Mueve a los menos posibles en %1.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s) of later games, since other teams now play in them</source>
        <translation>
            <numerusform>%Ln resultado de un partido posterior, que ahora juegan otros equipos</numerusform>
            <numerusform>%Ln resultados de partidos posteriores, que ahora juegan otros equipos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the teams on %Ln printed slip(s) or badge(s)</source>
        <translation>
            <numerusform>los equipos de %Ln ficha o credencial impresa</numerusform>
            <numerusform>los equipos de %Ln fichas o credenciales impresas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1 de %L2</translation>
    </message>
    <message>
        <source>%1 of %L2 to %L3</source>
        <translation>%1 de %L2 a %L3</translation>
    </message>
    <message>
        <source>Rounds at %1</source>
        <translation>Rondas a las %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>Move %1 to %2? To take that back, move them again from there.</source>
        <translation>¿Pasar a %1 a %2? Para deshacerlo, vuelva a moverlos desde allí.</translation>
    </message>
    <message>
        <source>Run sheet</source>
        <translation>Guion del día</translation>
    </message>
    <message>
        <source>R&amp;un sheet</source>
        <translation>G&amp;uion del día</translation>
    </message>
    <message>
        <source>The day on one page, for whoever runs it.</source>
        <translation>El día en una página, para quien lo dirige.</translation>
    </message>
    <message>
        <source>%1: The places and the rules leave no seat for %2. Add places or a team, or move them by hand.</source>
        <translation>%1: Las plazas y las reglas no dejan sitio para %2. Añada plazas o un equipo, o muévalos a mano.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronda %1: %2</translation>
    </message>
    <message>
        <source>if possible</source>
        <extracomment>After the names on a line of the rule editor.</extracomment>
        <translation>si es posible</translation>
    </message>
    <message>
        <source>Type a colon and their teams after %1, or click the teams.</source>
        <translation>Escriba dos puntos y los equipos tras %1, o haga clic en los equipos.</translation>
    </message>
    <message>
        <source>A rule needs two people. Type a comma and another name after %1.</source>
        <translation>Una regla necesita dos personas. Escriba una coma y otro nombre después de %1.</translation>
    </message>
    <message>
        <source>Type a colon after %1, and then those whom they should meet.</source>
        <translation>Escriba dos puntos tras %1 y luego con quiénes debe coincidir.</translation>
    </message>
    <message>
        <source>“%1” is not one name, a colon and other names. Type it like this: Ava: Ben, Cy</source>
        <translation>«%1» no es un nombre, dos puntos y otros nombres. Escríbalo así: Ava: Ben, Cy</translation>
    </message>
    <message>
        <source>“%1” is a break, and has no teams. Choose another activity.</source>
        <translation>«%1» es una pausa y no tiene equipos. Elija otra actividad.</translation>
    </message>
    <message>
        <source>Activities cannot be built on each other in a circle, as they would be with “%1”. Choose another activity.</source>
        <translation>Las actividades no pueden basarse unas en otras en círculo, como ocurriría con «%1». Elija otra actividad.</translation>
    </message>
    <message>
        <source>Teams across those of another activity are one of its options.</source>
        <translation>Cruzar los equipos de otra actividad es una de sus opciones.</translation>
    </message>
    <message>
        <source>Join the teams of “%1”</source>
        <translation>Unir los equipos de «%1»</translation>
    </message>
    <message>
        <source>Across the teams of “%1”</source>
        <translation>Cruzar los equipos de «%1»</translation>
    </message>
    <message>
        <source>The teams of “%1” again</source>
        <translation>Otra vez los equipos de «%1»</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>One group a line, with commas between names</source>
        <translation>Un grupo por línea, con comas entre nombres</translation>
    </message>
    <message>
        <source>keep %1 together if possible</source>
        <translation>mantener juntos a %1 si es posible</translation>
    </message>
    <message>
        <source>%1 together if possible</source>
        <translation>%1 juntos si es posible</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) together if possible</source>
        <translation>
            <numerusform>%Ln grupo junto si es posible</numerusform>
            <numerusform>%Ln grupos juntos si es posible</numerusform>
        </translation>
    </message>
    <message>
        <source>A line with “if possible” gives way to the sizes and to the other lines.</source>
        <translation>Una línea con «si es posible» cede ante los tamaños y las demás líneas.</translation>
    </message>
    <message>
        <source>keep %1 apart if possible</source>
        <translation>separar a %1 si es posible</translation>
    </message>
    <message>
        <source>%1 apart if possible</source>
        <translation>%1 separados si es posible</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) apart if possible</source>
        <translation>
            <numerusform>%Ln grupo separado si es posible</numerusform>
            <numerusform>%Ln grupos separados si es posible</numerusform>
        </translation>
    </message>
    <message>
        <source>let %1 meet %2</source>
        <translation>hacer que %1 coincida con %2</translation>
    </message>
    <message>
        <source>Never meet: %1</source>
        <translation>No coinciden nunca: %1</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 coincide con %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) on who meets</source>
        <translation>
            <numerusform>%Ln regla de quién coincide</numerusform>
            <numerusform>%Ln reglas de quién coincide</numerusform>
        </translation>
    </message>
    <message>
        <source>The first person on a line shares a team with each of the others, in some round of the activity or the day. Type them, or click their names.</source>
        <translation>La primera persona de una línea comparte equipo con cada una de las demás en alguna ronda de la actividad o del día. Escriba los nombres o haga clic en ellos.</translation>
    </message>
    <message>
        <source>Meet at least once</source>
        <translation>Coincidir al menos una vez</translation>
    </message>
    <message>
        <source>Such as Ava: Ben, Cy</source>
        <translation>Por ejemplo, Ava: Ben, Cy</translation>
    </message>
    <message>
        <source>keep %1 in %2</source>
        <translation>mantener a %1 en %2</translation>
    </message>
    <message>
        <source>In another team: %1</source>
        <translation>En otro equipo: %1</translation>
    </message>
    <message>
        <source>%1 only in %2</source>
        <translation>%1 solo en %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) on teams</source>
        <translation>
            <numerusform>%Ln regla de equipos permitidos</numerusform>
            <numerusform>%Ln reglas de equipos permitidos</numerusform>
        </translation>
    </message>
    <message>
        <source>The people on a line go to one of the teams after the colon. Type them, or click their names.</source>
        <translation>Las personas de una línea van a uno de los equipos tras los dos puntos. Escriba los nombres o haga clic en ellos.</translation>
    </message>
    <message>
        <source>Only in these teams</source>
        <translation>Solo en estos equipos</translation>
    </message>
    <message>
        <source>Such as Ava: 1, 2</source>
        <translation>Por ejemplo, Ava: 1, 2</translation>
    </message>
    <message>
        <source>spread %1 over the teams</source>
        <translation>repartir a %1 entre los equipos</translation>
    </message>
    <message>
        <source>Could be spread better: %1</source>
        <translation>Podrían repartirse mejor: %1</translation>
    </message>
    <message>
        <source>These teams are built on those of “%1”, which has none yet. Create those first, or all teams of the day.</source>
        <translation>Estos equipos se basan en los de «%1», que aún no existen. Cree primero esos o todos los equipos del día.</translation>
    </message>
    <message>
        <source>“%1” in a rule is no team. Type a team’s name, colour or number.</source>
        <translation>«%1» en una regla no es un equipo. Escriba el nombre, el color o el número de un equipo.</translation>
    </message>
    <message>
        <source>A rule says to %1, but there is no such team now. Change the rule, or make more teams.</source>
        <translation>Una regla pide %1, pero ahora no existe ese equipo. Cambie la regla o forme más equipos.</translation>
    </message>
    <message>
        <source>Rules that can give way may name at most %L1 pairs. Mix a column instead, or make the groups smaller.</source>
        <translation>Las reglas que pueden ceder admiten como máximo %L1 parejas. Mezcle una columna o reduzca los grupos.</translation>
    </message>
    <message>
        <source>Rule kept</source>
        <translation>Regla cumplida</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln pareja</numerusform>
            <numerusform>%Ln parejas</numerusform>
        </translation>
    </message>
    <message>
        <source>That many is unavoidable, without giving up the sizes or another rule.</source>
        <translation>Ese número es inevitable sin renunciar a los tamaños o a otra regla.</translation>
    </message>
    <message>
        <source>These teams no longer fit those of “%1”.</source>
        <translation>Estos equipos ya no encajan con los de «%1».</translation>
    </message>
    <message>
        <source>These teams are out of date.</source>
        <translation>Estos equipos están desactualizados.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln persona más</numerusform>
            <numerusform>%Ln personas más</numerusform>
        </translation>
    </message>
    <message>
        <source>unavoidable</source>
        <translation>inevitable</translation>
    </message>
    <message>
        <source>Each of those teams stays whole, and as many people as possible keep their colour.</source>
        <translation>Cada uno de esos equipos sigue entero, y el mayor número posible de personas conserva su color.</translation>
    </message>
    <message>
        <source>Each team gets one person, or an even share, from each of those teams.</source>
        <translation>Cada equipo recibe una persona, o una parte igual, de cada uno de esos equipos.</translation>
    </message>
    <message>
        <source>The same teams under the same names.</source>
        <translation>Los mismos equipos con los mismos nombres.</translation>
    </message>
    <message>
        <source>“%1” has no teams yet.</source>
        <translation>«%1» aún no tiene equipos.</translation>
    </message>
    <message>
        <source>Join the teams of</source>
        <translation>Unir los equipos de</translation>
    </message>
    <message>
        <source>Go across the teams of</source>
        <translation>Cruzar los equipos de</translation>
    </message>
    <message>
        <source>Use again the teams of</source>
        <translation>Volver a usar los equipos de</translation>
    </message>
    <message>
        <source>“%1” could not be replaced (%2). If it is open in another program, such as Excel, close it there. Or choose another name.</source>
        <translation>No se pudo reemplazar «%1» (%2). Si está abierto en otro programa, como Excel, ciérrelo allí. O elija otro nombre.</translation>
    </message>
    <message>
        <source>keep the joined team of %1 whole</source>
        <translation>mantener entero el equipo unido de %1</translation>
    </message>
    <message>
        <source>its link to the teams that it is built on (its own teams stay)</source>
        <translation>su vínculo con los equipos en los que se basa (sus propios equipos se conservan)</translation>
    </message>
    <message>
        <source>Choices missed for %1</source>
        <translation>Opciones no cumplidas para %1</translation>
    </message>
    <message numerus="yes">
        <source>Result, with no score for %Ln game(s)</source>
        <translation>
            <numerusform>Resultado, sin marcador en %Ln partido</numerusform>
            <numerusform>Resultado, sin marcador en %Ln partidos</numerusform>
        </translation>
    </message>
    <message>
        <source>These teams were made before the choices or the rules changed.</source>
        <translation>Estos equipos se formaron antes de que cambiaran las opciones o las reglas.</translation>
    </message>
    <message>
        <source>If “%1” and “%2” are one topic, spell them alike in the table.</source>
        <translation>Si «%1» y «%2» son un mismo tema, escríbalos igual en la tabla.</translation>
    </message>
    <message>
        <source>It is merged with row %1, which has the same name and email.</source>
        <translation>Se combina con la fila %1, que tiene el mismo nombre y correo.</translation>
    </message>
    <message>
        <source>Row %1, “%2”, is no further person. %3</source>
        <translation>La fila %1, «%2», no es otra persona. %3</translation>
    </message>
</context>
<context>
    <name>fairteams::WallGames</name>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>These games have their scores. Change one with − and +, or go on.</source>
        <translation>Estos partidos ya tienen resultado. Cambie uno con − y +, o continúe.</translation>
    </message>
</context>
<context>
    <name>fairteams::Welcome</name>
    <message>
        <source>Try an example</source>
        <translation>Probar un ejemplo</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Paste your names to begin</source>
        <translation>Pegue los nombres para empezar</translation>
    </message>
    <message>
        <source>Your teams will appear here</source>
        <translation>Sus equipos aparecerán aquí</translation>
    </message>
    <message>
        <source>Choose the number of teams above, then press “Create teams”.</source>
        <translation>Elija arriba el número de equipos y pulse «Crear equipos».</translation>
    </message>
    <message>
        <source>Start with empty teams</source>
        <translation>Empezar con equipos vacíos</translation>
    </message>
    <message>
        <source>Everyone waits, for you to drag them into the teams.</source>
        <translation>Todos esperan a que usted los arrastre a los equipos.</translation>
    </message>
    <message>
        <source>Paste names</source>
        <translation>Pegar nombres</translation>
    </message>
    <message>
        <source>Copy them from any list or spreadsheet, or type one on each line on the left.
Nothing leaves this computer.</source>
        <translation>Cópielos de cualquier lista u hoja de cálculo, o escriba uno por línea a la izquierda.
Nada sale de este ordenador.</translation>
    </message>
</context>
<context>
    <name>fairteams::WishBox</name>
    <message>
        <source>Wishes</source>
        <translation>Deseos</translation>
    </message>
    <message>
        <source>One wish on each line, such as Ava: Ben, Cy</source>
        <translation>Un deseo por línea, como Ava: Ben, Cy</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Editar las reglas</translation>
    </message>
</context>
</TS>
