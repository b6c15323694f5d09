export default {
  title: "Collisions",
  url: "http://localhost",
  baseUrl: "/",
  trailingSlash: true,
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false, pages: false, sitemap: false }]],
  themeConfig: { navbar: { title: "Collisions" }, colorMode: { respectPrefersColorScheme: true } },
};
