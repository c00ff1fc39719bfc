<?xml version="1.0" encoding="UTF-8"?>
<Query>
  <Objects around="self" radius="20" inner="1" tag="chime"/>
</Query>
