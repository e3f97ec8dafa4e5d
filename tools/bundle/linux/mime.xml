<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-game21-deal">
    <comment>Game 21 deal</comment>
    <comment xml:lang="de">Game-21-Verteilung</comment>
    <comment xml:lang="es">Reparto de Game 21</comment>
    <sub-class-of type="application/json"/>
    <icon name="game21"/>
    <glob pattern="*.game"/>
  </mime-type>
</mime-info>
