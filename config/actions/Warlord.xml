<?xml version="1.0" encoding="UTF-8"?>
<Actions>
  <Action name="Cleave" damage="160" seconds="1" range="2.5" speed="0" success="0.9"/>
  <Action name="Smash" damage="380" seconds="1.6" range="2.5" speed="0"/>
  <Action name="Javelin" damage="110" seconds="1.2" range="16" success="0.85"/>
  <Action name="Boulder" damage="300" seconds="2.2" range="16" speed="12" success="0.8"/>
</Actions>
