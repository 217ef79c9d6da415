<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fairteams">
    <comment>Fair Teams class</comment>
    <comment xml:lang="de">Fair-Teams-Klasse</comment>
    <comment xml:lang="es">Clase de Fair Teams</comment>
    <sub-class-of type="application/json"/>
    <icon name="fairteams"/>
    <glob pattern="*.fairteams"/>
  </mime-type>
</mime-info>
