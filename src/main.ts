import "../styles/tact.scss";
